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
        for operand in "abc":
            if layout := getattr(record, operand):
                registers, lanes = (layout.lanes[0], *layout.registers[1:]), (layout.registers[0], *layout.lanes[1:])
                with pytest.raises(WavesmithError, match=f"layout record of {record.name} is wrong"):
                    check_record(replace(record, **{operand: replace(layout, registers=registers, lanes=lanes)}))


def test_a_new_kind_of_instruction_needs_a_formula():
    with pytest.raises(WavesmithError, match="no formula"):
        check_record(replace(MATRIX_INSTRUCTIONS["mfma_16x16x16_f16"], name="smfmac_16x16x16_f16"))
