"""Runs the `console` blocks of the manual on a terminal, and compares their output.

usage: check_guides.py PROGRAM [--update] [PAGE...]

Each page runs in an empty folder of its own, after any script of its name that lies beside this
file, and with each file that it says to "Save this as". In a block's output, "…" stands for any
text. --update rewrites the output that differs.
"""

import os
import pty
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.M | re.S)
FILE = re.compile(r"[Ss]ave this as `(\S+)`.*?^```\w*\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def on_screen(output):
    lines = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", output).split("\r\n")
    return "\n".join(line.rpartition("\r")[2].rstrip() for line in lines).strip("\n")


def run(command, folder, program):
    is_server = command.startswith("boggle serve")
    reader, terminal = pty.openpty()
    settings = {"PATH": f"{program.parent}:/usr/bin:{os.environ['PATH']}", "HOME": folder,
                "COLUMNS": "80", "CMAKE_PREFIX_PATH": f"{folder}/prefix", "CXXFLAGS": "",
                "XDG_DATA_HOME": f"{folder}/.local/share", "TERM": "xterm", "SOURCE": str(ROOT)}
    shell = subprocess.Popen(["bash", "-c", f"exec {command} --port 0" if is_server else command],
                             cwd=folder, env=os.environ | settings, stdin=subprocess.DEVNULL,
                             stdout=terminal, stderr=subprocess.DEVNULL if is_server else terminal)
    os.close(terminal)
    output = b""
    try:
        while piece := os.read(reader, 65536):
            output += piece
            if is_server and b"http" in output:
                shell.send_signal(signal.SIGINT)
                break
    except OSError:  # So Linux ends a terminal.
        pass
    shell.wait()
    os.close(reader)
    text = on_screen(output.decode())
    return re.sub(r"(?<=127.0.0.1:)\d+", "8642", text).replace(folder, "~")


def check(page, program, updates):
    """Returns, for each command, whether it printed what the page says."""
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        if (setup := HERE / f"{page.stem}.sh").exists():
            assert run(f"bash -e {setup} >/dev/null && echo done", folder, program).endswith("done")
        for name, contents in FILE.findall(page.read_text()):
            Path(folder, name).write_text(contents)

        def checked(match):
            command, expected = match[1], match[2].strip("\n")
            shown = run(command, folder, program)
            pattern = ".*".join(map(re.escape, expected.split("…")))
            outcomes.append(re.fullmatch(pattern, shown, re.S) is not None)
            if outcomes[-1]:
                return match[0]
            print(f"{page.name}: $ {command}\nprinted:\n{shown}\n")
            return f"$ {command}\n{shown}\n" if shown else f"$ {command}\n"

        text = BLOCK.sub(lambda block: COMMAND.sub(checked, block[0]), page.read_text())
    if updates:
        page.write_text(text)
    return outcomes


def broken_links(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        titles = re.findall(r"^#+ (.*)", target.read_text(), re.M) if target.suffix == ".md" else []
        anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
        if not target.exists() or anchor not in ["", *anchors]:
            yield f"{page.name}: {path}#{anchor} leads nowhere"


def main(program, *arguments):
    pages = [Path(name).resolve() for name in arguments if name != "--update"]
    outcomes = []
    for page in pages or [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]:
        outcomes += check(page, Path(program).resolve(), "--update" in arguments)
        for fault in broken_links(page):
            print(fault)
            outcomes.append(False)
    print(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
