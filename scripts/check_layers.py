#!/usr/bin/env python3
"""Refuses an include that goes against the layers that the CMake files declare."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A browser must be able to run these, so they may not reach the operating system.
PURE = {"text", "core", "dictionary", "solver", "generate", "game", "setup", "json", "rooms"}
PURE_HEADERS = re.compile(
    r"(?!filesystem|fstream|iostream|cstdio|ctime|csignal|random)\w+$"
    r"|(boggle|fast_float|fmt|nlohmann)/|(csv|utf8proc|xxhash|\w+intrin|arm_neon|wasm_simd128)\.h$"
)


def declared_layers() -> dict[str, set[str]]:
    """Each folder of src/ and bindings/, and those that it is directly above."""
    layers = {"js": {"rooms"}, "python": {"files", "json", "proof", "words"}}
    for path in [*ROOT.glob("src/**/CMakeLists.txt"), *ROOT.glob("cmake/*.cmake")]:
        calls = re.findall(r"boggle_(layer|program)\((\S+)([^)]*)", path.read_text())
        for kind, name, rest in calls:
            folder = name if kind == "layer" else path.relative_to(ROOT).parts[1]
            below = re.search(r"ABOVE([a-z\s]+)", rest)
            layers.setdefault(folder, set()).update(below[1].split() if below else [])
    layers["console"].add("words")  # Its headers alone.
    return layers


def within_reach(layer: str, layers: dict[str, set[str]]) -> set[str]:
    return {layer}.union(*(within_reach(below, layers) for below in layers[layer]))


def faults() -> list[str]:
    layers = declared_layers()
    found = [f"{name} is above os" for name in PURE if "os" in within_reach(name, layers)]
    for path in sorted([*ROOT.glob("src/**/*.?pp"), *ROOT.glob("bindings/**/*.?pp")]):
        layer = path.relative_to(ROOT).parts[1]
        reach = within_reach(layer, layers)
        if layer in PURE and "system_clock" in path.read_text():
            found.append(f"{path.relative_to(ROOT)}: {layer} may not read the wall clock")
        for mark, header in re.findall(r'^#include (["<])(.*)[">]', path.read_text(), re.M):
            if mark == '"':
                is_allowed = "/" not in header or header.split("/")[0] in reach
            else:
                is_allowed = layer not in PURE or PURE_HEADERS.match(header) is not None
            if not is_allowed:
                found.append(f"{path.relative_to(ROOT)}: {layer} may not include {header}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
