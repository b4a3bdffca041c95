"""Wraps each word pack but the English one as a package named boggle-words-CODE.

usage: word_packages.py wheel|npm PACKS OUTPUT
"""

import base64
import gzip
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r"project\(boggle VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]


class Words(NamedTuple):
    code: str
    licence: str
    pack: bytes

    @property
    def summary(self) -> str:
        return f"The words of the language {self.code}, for the Boggle solver"

    @property
    def notices(self) -> bytes:
        """They stand between a pack's first line and a zero."""
        return gzip.decompress(self.pack).partition(b"\n")[2].partition(b"\0")[0]


def write(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


def wheel(words: Words, folder: Path) -> list[str]:
    info = f"boggle_words_{words.code}-{VERSION}.dist-info"
    write(folder, {
        f"boggle/words/{words.code}.pack": words.pack,
        f"{info}/licenses/notices.txt": words.notices,
        f"{info}/METADATA": f"Metadata-Version: 2.4\nName: boggle-words-{words.code}\n"
                            f"Version: {VERSION}\nSummary: {words.summary}\n"
                            f"License-Expression: {words.licence}\nLicense-File: notices.txt\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    })
    return [sys.executable, "-m", "wheel", "pack", str(folder)]


def npm(words: Words, folder: Path) -> list[str]:
    text = base64.b64encode(words.pack).decode()
    write(folder, {
        "index.js": f'export default Uint8Array.from(atob("{text}"), (c) => c.charCodeAt(0));\n',
        "notices.txt": words.notices,
        "package.json": json.dumps({
            "name": f"boggle-words-{words.code}", "version": VERSION, "description": words.summary,
            "license": words.licence, "type": "module", "exports": "./index.js",
            "sideEffects": False}, indent=2),
    })
    return ["npm", "pack", "--silent", str(folder)]


def main(kind: str, packs: str, output: str) -> None:
    for row in (ROOT / "tools/packs.txt").read_text().splitlines():
        code, *_, licence = row.split()
        if code == "en" or not (pack := Path(packs, f"{code}.pack")).exists():
            continue
        # The rarities are wordfreq's.
        words = Words(code, f"{licence} AND CC-BY-SA-4.0", pack.read_bytes())
        with tempfile.TemporaryDirectory() as folder:
            command = {"wheel": wheel, "npm": npm}[kind](words, Path(folder))
            subprocess.run(command, cwd=output, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    main(*sys.argv[1:])
