"""The LLVM inside llvmlite."""

from functools import cache
from typing import Any

import llvmlite.binding as llvm

from wavesmith.toolchain.server import Machine


@cache
def _target_machine(machine: Machine) -> Any:
    target = llvm.Target.from_triple(machine.triple)
    return target.create_target_machine(machine.cpu, machine.features, opt=3, reloc="pic", codemodel="small")


def _definitions(module: Any) -> list[Any]:
    return [value for value in (*module.functions, *module.global_variables) if not value.is_declaration]


class Lite:
    def __init__(self, options: tuple[str, ...]) -> None:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        for option in options:
            llvm.set_option("wavesmith", option)

    def version(self) -> str:
        return ".".join(map(str, llvm.llvm_version_info))

    def data_layout(self, machine: Machine) -> str:
        return str(_target_machine(machine).target_data)

    def parse(self, text: str) -> Any:
        # A context of its own, so that no name or metadata of an earlier module can change this one's bytes.
        self._context = llvm.create_context()
        module = llvm.parse_assembly(text, self._context)
        module.verify()
        return module

    def undefined(self, module: Any) -> list[str]:
        return [function.name for function in module.functions if function.is_declaration]

    def link_privately(self, module: Any, bitcode: bytes, text: str) -> None:
        own = {value.name for value in _definitions(module)}
        library = llvm.parse_bitcode(bitcode, self._context)
        library.data_layout, library.triple = module.data_layout, module.triple
        module.link_in(library)
        module.link_in(llvm.parse_assembly(text, self._context))
        for value in _definitions(module):
            if value.name not in own:
                value.linkage = llvm.Linkage.internal

    def emit(self, module: Any, machine: Machine) -> bytes:
        target = _target_machine(machine)
        with module, llvm.create_pass_builder(target, llvm.create_pipeline_tuning_options(3)) as builder:
            with builder.getModulePassManager() as passes:
                passes.run(module, builder)
            code: bytes = target.emit_assembly(module).encode() if machine.assembly else target.emit_object(module)
        return code
