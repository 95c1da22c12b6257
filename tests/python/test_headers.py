"""The compiler checks the ctypes declarations against the C headers."""
# SPDX-License-Identifier: GPL-3.0-or-later
import ctypes
import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import burgh
from burgh import _library, _structs

SOURCE = Path(__file__).resolve().parents[2]
INCLUDES = [SOURCE / "engine/include", SOURCE / "frontends/kit/include"]
HEADERS = [header for folder in INCLUDES for header in folder.rglob("*.h")]
INTEGERS = {"char": ctypes.c_char, "float": ctypes.c_float, "bool": ctypes.c_bool,
            **{f"{name}_t": getattr(ctypes, "c_" + name)
               for name in ("uint16", "int32", "uint32", "int64", "uint64")}}


def check_claims(claims):
    assert len(claims) > 20
    code = [f'#include "{header}"' for header in HEADERS] + [f'_Static_assert({claim}, "{claim}");'
                                                             for claim in claims]
    done = subprocess.run(["cc", "-fsyntax-only", "-xc", *(f"-I{folder}" for folder in INCLUDES), "-"],
                          input="\n".join(code), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def c_name(kind):
    if issubclass(kind, ctypes.Array):
        return f"{c_name(kind._type_)}[{kind._length_}]"
    if issubclass(kind, ctypes.Structure):
        return "burgh" + re.sub("([A-Z])", r"_\1", kind.__name__).lower()
    return next(name for name, known in INTEGERS.items() if known is kind)


def has_type(value, kind):
    if kind in (ctypes.c_void_p, ctypes.c_char_p):
        return f"__builtin_classify_type({value}) == __builtin_classify_type((void *)0)"
    return f"__builtin_types_compatible_p(__typeof__({value}), {c_name(kind)})"


def test_structs():
    claims = []
    for struct in ctypes.Structure.__subclasses__():
        if struct.__module__ != _structs.__name__:
            continue
        name = c_name(struct)
        claims.append(f"sizeof({name}) == {ctypes.sizeof(struct)}")
        for field, kind in struct._fields_:
            claims += [f"offsetof({name}, {field}) == {getattr(struct, field).offset}",
                       has_type(f"(({name} *)0)->{field}", kind)]
    check_claims(claims)


def test_constants():
    constants = {name: value for name, value in vars(_structs).items() if name.isupper()}
    constants.update((refusal.name, refusal.value) for refusal in burgh.Refusal)
    check_claims([f"BURGH_{name} == {value}" for name, value in constants.items()])


def test_every_refusal_has_a_name():
    unknown = _library.lib.burgh_status_text(255)
    known = [status for status in range(_structs.OFF_MAP, 255)
             if _library.lib.burgh_status_text(status) != unknown]
    assert known == list(burgh.Refusal)


def test_signatures():
    text = "\n".join(header.read_text() for header in HEADERS)
    claims = []
    for name, signature in _library.SIGNATURES.items():
        result, parameters = re.search(rf"^(\w[\w *]*)\bburgh_{name}\(([^)]*)\);", text, re.M).groups()
        declared = [result] + [re.sub(r"\w+$", "", part) for part in parameters.split(",") if part != "void"]
        for c_type, letter in zip(declared, signature.replace(":", ""), strict=True):
            c_type = "char *" if "[" in c_type else " ".join(c_type.split())
            if letter == "v":
                assert c_type == "void", name
            elif re.fullmatch(r"burgh_\w+", c_type):  # an enum, whose sign is the compiler's choice
                claims.append(f"sizeof({c_type}) == 4 && {int(letter == 'i')}")
            else:
                claims.append(has_type(f"({c_type})0", _library.TYPES[letter]))
    check_claims(claims)


def test_every_function_called_is_declared():
    code = "".join(module.read_text() for module in Path(burgh.__file__).parent.glob("*.py"))
    assert set(re.findall(r"lib\.burgh_(\w+)", code)) == set(_library.SIGNATURES)


def test_the_installed_wheel():
    package = importlib.metadata.distribution("burgh")
    assert package.version == burgh.__version__
    assert Path(burgh.__file__).is_relative_to(sys.prefix)
    assert Path(burgh.__file__).with_name("py.typed").exists()
    assert re.search(r"Root-Is-Purelib: false\nTag: py3-none-(?!any)", package.read_text("WHEEL"))
