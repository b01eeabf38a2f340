"""Runs a command on a pseudo-terminal: relay.py COLUMNS ROWS COMMAND...

It says "ready" on stderr and waits for one byte before it starts the command, so that Python's own
start is not timed. Then it says the command's pid, relays stdin and stdout, and says "done".
"""

import fcntl
import os
import select
import struct
import sys
import termios

columns, rows, *command = sys.argv[1:]
os.write(2, b"ready\n")
os.read(0, 1)
pid, terminal = os.forkpty()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", int(rows), int(columns), 0, 0))
    os.execv(command[0], command)
os.write(2, b"%d\n" % pid)
while True:
    source = select.select([terminal, 0], [], [])[0][0]
    try:
        data = os.read(source, 65536)
    except OSError:
        break
    if not data:
        break
    os.write(terminal if source == 0 else 1, data)
os.write(2, b"done\n")
