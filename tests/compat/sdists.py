"""The published sources of the libraries that the layers stand for. None of them is kept here."""

import shutil

from support import python


def unpacked(project, version, folder):
    """Downloads a source distribution into the folder, and gives the root of its files."""
    options = "--quiet", "--no-deps", "--no-binary", project, "--dest", folder
    result = python("-m", "pip", "download", *options, f"{project}=={version}")
    assert result.returncode == 0, result.stderr
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder)
    return folder / archive.name.removesuffix(".tar.gz")
