"""IR that both engines must refuse. In each case, `; !` marks the line at fault and gives words of its cause."""

from collections.abc import Iterator
from typing import NamedTuple

from wavesmith.ir.ops.printing import MAX_FORMAT_BYTES, MAX_VALUES
from wavesmith.ir.parser import MAX_ATTRIBUTES, MAX_ITEMS
from wavesmith.ir.verifier import MAX_DEPTH

_FILE = "wavesmith-ir 1\narch gfx942\n"
_SETTINGS = "threads=64 teams=1 shared=64 waves_per_eu=0"
_KERNEL = f"kernel @k(%p: ptr.global, %n: i32, %x: f32) {_SETTINGS} {{\n%b = const bits=1 : bool\n"
_FOR = "for %n, %n, %n unroll=never"

_FILES = f"""\
; ! expected 'wavesmith-ir'

wavesmith-ir 2 ; ! format 2

wavesmith-ir 1 ; ! expected 'arch'

wavesmith-ir 1
arch gfx943 ; ! there is no arch 'gfx943'. Choose from: gfx90a, gfx942

wavesmith-ir 1
arch gfx942 gfx950 ; ! the end of the line

{_FILE}kernel @k() {_SETTINGS} {{
barrier memory=all ; ! ends before a '}}'

{_FILE}kernel @k() {_SETTINGS} {{
}}
kernel @k() {_SETTINGS} {{ ; ! two kernels named
}}"""

_HEADERS = f"""\
kernel k() {_SETTINGS} {{ ; ! a name such as
kernel @9k() {_SETTINGS} {{ ; ! a kernel's name
kernel @k.1() {_SETTINGS} {{ ; ! a kernel's name
kernel @k(%0: i32) {_SETTINGS} {{ ; ! a parameter's name
kernel @k(%a: i32, %a: i32) {_SETTINGS} {{ ; ! defined twice
kernel @k(%a: f16) {_SETTINGS} {{ ; ! cannot be of type f16
kernel @k(%a: tensormap) {_SETTINGS} {{ ; ! cannot be of type tensormap on gfx942
kernel @k(%a: i32,) {_SETTINGS} {{ ; ! expected a value
kernel @k() threads=64 {{ ; ! needs the attribute 'teams'
kernel @k() threads=64 teams=0 shared=0 waves_per_eu=0 {{ ; ! attribute 'teams'
kernel @k() threads=96 teams=1 shared=0 waves_per_eu=0 {{ ; ! whole waves of 64
kernel @k() threads=64 teams=1 shared=65537 waves_per_eu=0 {{ ; ! bytes of LDS
kernel @k() threads=many teams=1 shared=0 waves_per_eu=0 {{ ; ! must be an integer"""

_LINES = rf"""%0 = arith.ad %n, %n : i32 ; ! there is no op 'arith.ad'. Did you mean
%0 = arith.add %n : i32 ; ! takes 2 operands, not 1
%0 = arith.add %n, %n, %n : i32 ; ! takes 2 operands, not 3
%0 = arith.add %x, %x : f32 ; ! operand 0 of arith.add
%0 = arith.add %n, %x : i32 ; ! operand 1 of arith.add
%0 = arith.add %n, %n : i64 ; ! the result of arith.add
%0 = arith.add %n, %0 : i32 ; ! before its definition
%0 = arith.add %n, %n ; ! names 1 results and gives 0
%0, %1 = arith.add %n, %n : i32, i32 ; ! at most one result
%n = thread.id : i32 ; ! defined twice
arith.add %n, %n ; ! has one result
%0 = barrier memory=all : i32 ; ! has no result
%0 = thread.id : i33 ; ! there is no type
%0 = thread.id : i32x1 ; ! there is no type
%0 = thread.id : i32 é ; ! the end of the line
%0 = block.id : i32 ; ! needs the attribute 'axis'
%0 = block.id axis=w : i32 ; ! one of x, y, z
%0 = block.id axes=x : i32 ; ! Did you mean 'axis'
%0 = block.id axis=x axis=x : i32 ; ! given twice
%0 = block.id axis="\7" : i32 ; ! two hexadecimal digits
%0 = block.id axis="\C0\80" : i32 ; ! not UTF-8
%0 = block.id axis="\ED\A0\80" : i32 ; ! not UTF-8
%0 = const bits=256 : i8 ; ! do not fit
%0 = const bits=-1 : bool ; ! do not fit
%0 = const bits=9223372036854775808 : i64 ; ! does not fit in 64 bits
%0 = const bits=1.5 : f32 ; ! expected an integer
%0 = const bits=[1] : i32 ; ! must be an integer
%0 = cast.trunc %n : i64 ; ! must be narrower
%0 = vec.pack %n, %n, %n : i32x4 ; ! one operand for each lane
%0 = vec.integers values=[1, -2] : i32x2 ; ! a list of integers
%0 = global.load %p hint=keep : f32x8 ; ! at most 16 bytes
%0 = shared.buffer offset=32 size=33 : ptr.shared ; ! ends past
wgmma.fence ; ! Wavesmith has no wgmma.fence for gfx942
%0 = wave.swap %n distance=3 : i32 ; ! Wavesmith has no wave.swap for gfx942
print %b format="\00" ; ! may not hold a NUL
print %b format="100%" ; ! a % must start
print %b, %n format="%s" ; ! a % must start
print %b, %n format="%.2d" ; ! a % must start
print %b, %x format="%8f" ; ! a % must start
print %b, %n format="%123d" ; ! a % must start
print %b, %n format="%f" ; ! cannot print a value of type i32
print %b, %n format="%d %%%d" ; ! takes 2 values, not 1
print %b format="{"é" * (MAX_FORMAT_BYTES // 2 + 1)}" ; ! limited to {MAX_FORMAT_BYTES} bytes
print %b{", %n" * (MAX_VALUES + 1)} format="{"%d" * (MAX_VALUES + 1)}" ; ! limited to {MAX_VALUES} values
yield ; ! may only end a region
if %b ; ! has 2 regions, not 0
yield {", ".join(["%n"] * (MAX_ITEMS + 1))} ; ! limited to {MAX_ITEMS} items
barrier {" ".join(f"a{index}=0" for index in range(MAX_ATTRIBUTES + 1))} ; ! limited to {MAX_ATTRIBUTES} attributes"""

_REGIONS = f"""\
{_FOR} (%i: i32) {{
%0 = arith.add %i, %late : i32 ; ! before its definition
yield
}}
%late = const bits=1 : i32

{_FOR} (%i: i32) {{
yield
}}
%0 = arith.add %i, %i : i32 ; ! outside the region

%0 = if %b : i32 {{
yield %0 ; ! before its definition
}} else {{
yield %n
}}

%0 = if %b : i32 {{
%1 = thread.id : i32
yield %1
}} else {{
yield %1 ; ! outside the region
}}

%0 = if %b : i32 {{
yield %n
}} else {{
yield %x ; ! must be (i32), not (f32)
}}

if %b {{ ; ! has 2 regions, not 1
yield
}}

{_FOR} (%i: i32) {{ ; ! must end with yield
}}

{_FOR} (%i: i32) {{
yield ; ! may only end a region
yield
}}

{_FOR} (%i: i64) {{ ; ! the arguments of this
yield
}}

%0 = {_FOR} : i32 (%i: i32, %a: i32) {{ ; ! the results of for
yield %a
}}

{_FOR} (%i: i32) {{
%0 = private.alloc size=4 : ptr.private ; ! must be outside
yield
}}

barrier memory=all {{ ; ! has no regions
}}

%0 = arith.add %x, %x : f32
%1 = nonsense : i32 ; ! there is no op"""
_TOO_DEEP = "if %b {\n" * MAX_DEPTH + "if %b { ; ! nested more than"


class Case(NamedTuple):
    text: str
    line: int
    cause: str


def cases() -> Iterator[Case]:
    bodies = [*_LINES.split("\n"), *_REGIONS.split("\n\n"), _TOO_DEEP]
    for text in (
        *_FILES.split("\n\n"),
        *(f"{_FILE}{header}\n}}\n" for header in _HEADERS.split("\n")),
        *(f"{_FILE}{_KERNEL}{body}\n}}\n" for body in bodies),
    ):
        before, after = text.split("; ! ")
        yield Case(text, before.count("\n") + 1, after.split("\n")[0])
