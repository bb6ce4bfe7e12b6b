"""M-Pin between two processes: a client tries some PINs, and agrees a key when one is right.

python examples/mpin_login.py             # 1200, which is wrong, then 1234
python examples/mpin_login.py 1 2 3 1234  # locked before the right one
"""

import argparse
import sys
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from amcl import aes, mpin

IDENTITY, RIGHT_PIN = b"client@example.com", 1234
NONCE = bytes(12)  # each key encrypts one message


def serve(line: Connection, shares: list[bytes]) -> None:
    server = mpin.Server(shares, permits=True)
    while request := line.recv_bytes():
        session = server.start(request)
        line.send_bytes(session.challenge)
        login = session.finish(line.recv_bytes())
        if login.reply and login.key:
            line.send_bytes(login.reply)
            line.send_bytes(aes.GCM(login.key).encrypt(NONCE, b"welcome"))
        else:
            # The error would give the PIN away, so the client learns only that it failed.
            print(f"server: refused ({login.reason}), PIN error {login.pin_error}", flush=True)
            line.send_bytes(b"")


def log_in(line: Connection, client: mpin.Client, pin: int, permit: list[bytes]) -> bool:
    session = client.start(pin, permit, full=True)
    line.send_bytes(session.request)
    line.send_bytes(session.respond(line.recv_bytes()))
    if not (reply := line.recv_bytes()):
        print(f"client: {pin:04} was refused", flush=True)
        return False
    greeting = aes.GCM(session.key(reply)).decrypt(NONCE, line.recv_bytes())
    print(f"client: {pin:04} was accepted, and the server says {greeting.decode()}", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pins", type=int, nargs="*", default=[1200, RIGHT_PIN])
    pins = parser.parse_args().pins
    if not all(0 <= pin <= 9999 for pin in pins):
        parser.error("a PIN is from 0 to 9999")

    authorities = [mpin.Authority.generate() for _ in range(2)]
    permit = [authority.permit_share(IDENTITY) for authority in authorities]
    with TemporaryDirectory() as folder:
        shares = [authority.client_share(IDENTITY) for authority in authorities]
        mpin.Client.register(IDENTITY, RIGHT_PIN, shares).save(Path(folder, "token.json"))
        client = mpin.Client.load(Path(folder, "token.json"))

    context = get_context("spawn")
    ours, theirs = context.Pipe()
    shares = [authority.server_share() for authority in authorities]
    server = context.Process(target=serve, args=(theirs, shares), daemon=True)
    server.start()
    theirs.close()
    accepted = any(log_in(ours, client, pin, permit) for pin in pins)
    ours.send_bytes(b"")
    server.join()
    return int(not accepted)


if __name__ == "__main__":
    sys.exit(main())
