"""The order of imports cannot deadlock two threads."""

from support import output_of


def test_no_module_is_asked_for_before_the_package_that_imports_it():
    """Python locks the module and then its package, while another thread may do the opposite."""
    program = """
import sys, amcl
def report(event, arguments):
    package = event == "import" and arguments[0].rpartition(".")[0]
    if package and package.startswith("amcl") and package not in sys.modules:
        __import__(package)
        if arguments[0] in sys.modules:
            print(arguments[0], "for", name)
sys.addaudithook(report)
for name in dir(amcl):
    for loaded in [each for each in sys.modules if each.startswith("amcl")]:
        del sys.modules[loaded]
    getattr(__import__("amcl"), name)
"""
    assert output_of(program) == ""
