"""The `openssl` command, as a maker and a judge of files."""

import shutil
import subprocess

import pytest

needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")


def openssl(arguments, data=b"", cwd=None):
    """Its output. The arguments have no quotes."""
    command = ["openssl", *arguments.split()]
    result = subprocess.run(command, input=data, capture_output=True, cwd=cwd)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def self_signed(folder, key_file, options=""):
    (folder / "signer.pem").write_bytes(key_file)
    return openssl(f"req -x509 -key signer.pem -subj /CN=example {options}", cwd=folder)
