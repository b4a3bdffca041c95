"""A bot that misbehaves as its first argument says. The tests' board is CA/TS."""

import contextlib
import os
import socket
import subprocess
import sys
import time

mode = sys.argv[1]


def say(text):
    os.write(1, text if isinstance(text, bytes) else text.encode())


def leave_child():
    subprocess.Popen(["sleep", sys.argv[2]], start_new_session=True)


def can_reach(target):
    try:
        if target.isdigit():
            socket.create_connection(("127.0.0.1", int(target)), 1).close()
        elif target.startswith("write:"):
            open(target.removeprefix("write:"), "a").close()
        else:
            return open(target).read() != ""
    except OSError:
        return False
    return True


def misbehave(board, allowed):
    if mode == "crash" or (mode == "crash-once" and board == 2):
        raise ValueError("no more \x1b[2J<b>")
    if mode == "segfault":
        os.kill(os.getpid(), 11)
    if mode == "closes-output":
        os.close(1)
        time.sleep(60)
    if mode == "half-line":
        say("add CATS")
    if mode == "hang-with-child":
        leave_child()
        print("hanging", file=sys.stderr, flush=True)
    while mode in ("spin", "half-line", "hang-with-child"):
        pass
    while mode == "endless-line":
        say("add " + "A" * 65536)
    if mode == "binary":
        say(bytes(range(256)) + b"\nadd \xff\xfe\nadd " + b"\x01" * 99 + b"\n")
    if mode == "flood":
        os.write(2, b"noise \x1b[2J\n" * 100_000)
    if mode == "children":
        leave_child()
    if mode == "many-children":
        for _ in range(100):
            leave_child()
        time.sleep(60)
    if mode == "memory":
        hoard = []
        while True:
            hoard.append(b"x" * (8 << 20))
    if mode == "late":
        time.sleep(allowed + 0.02)
        say("add CATS\n")
    if mode == "guess":
        say("".join(f"add {first}{'Y' * n}\n" for first in "XZ" for n in range(60)))
        say("add CATS\n")
    if mode == "spy":
        say("add CATS\n" if can_reach(sys.argv[2].removeprefix("@")) else "")
    if mode == "untidy":
        say("hello\r\nadd  cats \r\nadd Cat\nadd DOG\nadd dog\n")
    if mode == "escape":
        for escape in lambda: os.sched_setaffinity(0, range(64)), lambda: os.memfd_create("x"):
            with contextlib.suppress(OSError):
                escape()
                say("add CATS\n")
    if mode == "slow":
        time.sleep(0.03)


if mode == "no-start":
    sys.exit("cannot import numpy")
if mode == "deaf":
    say("ready\ndone\ndone\n")
    time.sleep(60)

boards = 0
for line in sys.stdin:
    fields = line.split()
    if fields[0] == "words":
        for _ in range(int(fields[1])):
            next(sys.stdin)
        say("ready\n")
    elif fields[0] == "board":
        boards += 1
        say("add CAT\n")
        misbehave(boards, int(fields[3]) / 1e6)
        say("done\nadd CATS\nadd AC" if mode == "after-done" else "done\n")
        if mode == "one-board":
            break
        if mode == "after-done":
            say("T\n")
    elif fields[0] == "quit" and mode != "stubborn":
        break
