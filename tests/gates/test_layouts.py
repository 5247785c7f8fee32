from dataclasses import replace

import pytest

from wavesmith.errors import WavesmithError
from wavesmith.gates.layouts import check_record
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS


def test_every_record_agrees_with_the_vendors_formulas():
    for record in MATRIX_INSTRUCTIONS.values():
        check_record(record)


def test_any_record_with_two_bases_exchanged_is_refused():
    for record in MATRIX_INSTRUCTIONS.values():
        for name in ("a", "b", "c", "scales"):
            if (operand := getattr(record, name)) and not operand.shared:
                count, bases = len(operand.layout.registers), [*operand.layout.registers, *operand.layout.lanes]
                bases[0], bases[count or -1] = bases[count or -1], bases[0]
                layout = replace(operand.layout, registers=tuple(bases[:count]), lanes=tuple(bases[count:]))
                with pytest.raises(WavesmithError, match=f"layout record of {record.name} is wrong"):
                    check_record(replace(record, **{name: replace(operand, layout=layout)}))


def test_a_new_kind_of_instruction_needs_a_formula():
    with pytest.raises(WavesmithError, match="no formula"):
        check_record(replace(MATRIX_INSTRUCTIONS["mfma_16x16x16_f16"], name="smfmac_16x16x16_f16"))
