"""The C files that come from the table of back ends."""

from collections.abc import Iterable, Iterator, Sequence

from .._bulk_constants import UNROLLED_SIZES
from .backends import Backend
from .c_syntax import NOTICE, define

BULK_SIZES = (*UNROLLED_SIZES, 0)
"""0 stands for any count of digits."""


def _if_it_compiles(backend: Backend) -> str:
    on_its_processors = f" && defined({backend.architecture})" if backend.architecture else ""
    return f"#if CAN_COMPILE_VECTORS{on_its_processors}"


def instance_source(backend: Backend, constants: Iterable[str], template: str) -> Iterator[str]:
    """The template on the back end, after the lines that give its constants. Any build may compile
    the file, since it is empty where the back end cannot be had."""
    yield f"/* The {backend.name} back end. {NOTICE} */"
    yield '#include "../vector/support.h"\n'
    yield _if_it_compiles(backend)
    yield from constants
    yield from (define(name, value) for name, value in backend.macros)
    yield f"#define BACKEND {backend.name}"
    yield f'#define BACKEND_LANES "../vector/{backend.lanes}"'
    if backend.features:
        yield f'#define BACKEND_FEATURES "{",".join(backend.features)}"'
    yield f'#define BACKEND_TEMPLATE "{template}"'
    yield '#include "../vector/instance.h"'
    yield "#endif"


def bulk_name(digits: int) -> str:
    return f"amcl_bulk_{digits or 'any'}"


def bulk_source(digits: int, backend: Backend | None) -> Iterator[str]:
    """The bulk kernels for one of BULK_SIZES, on a vector back end or else the portable one."""
    constants = define("BULK_DIGITS", digits), f"#define PORTABLE_INSTANCE {bulk_name(digits)}"
    if backend:
        yield from instance_source(backend, constants, "../vector/bulk.h")
    else:
        yield from (f"/* The portable back end. {NOTICE} */", *constants)
        yield '#include "../bulk/portable.h"'


def rsa_source(backend: Backend) -> Iterator[str]:
    """RSA's secret powers, which have no portable instance: the machine serves there."""
    return instance_source(backend, ["#define PORTABLE_INSTANCE amcl_rsa"], "../vector/rsa.h")


def registry_source(
    backends: Sequence[Backend], curves: Iterable[str], on_vectors: Sequence[str]
) -> Iterator[str]:
    yield f"/* The built-in back ends and curves. {NOTICE} */"
    yield '#include "../include/amcl.h"'
    yield '#include "../vector/support.h"'
    names = [backend.name for backend in backends]
    for backend in backends:
        tests = [f'PROCESSOR_HAS("{feature}")' for feature in backend.features]
        yield "\n" + _if_it_compiles(backend)
        yield from (f"extern const amcl_curve amcl_{curve}_{backend.name};" for curve in on_vectors)
        yield from (f"extern const amcl_bulk {bulk_name(n)}_{backend.name};" for n in BULK_SIZES)
        yield f"extern const amcl_rsa_lanes amcl_rsa_{backend.name};"
        yield f"#define RUNS_{backend.name} ({' && '.join(tests) or 1})"
        yield f"#define ON_{backend.name}(curve) &curve##_{backend.name}"
        yield "#else"
        yield f"#define RUNS_{backend.name} 0"
        yield f"#define ON_{backend.name}(curve) NULL"
        yield "#endif"
    yield "\n#define BACKEND_NAMES " + ", ".join(f'"{name}"' for name in ("portable", *names))
    yield "#define BACKENDS_RUN_HERE " + ", ".join(["1", *(f"RUNS_{name}" for name in names)])
    rows = []
    yield ""
    for curve in curves:
        yield f"extern const amcl_curve amcl_{curve};"
        vectors = [f"ON_{name}(amcl_{curve})" for name in names if curve in on_vectors]
        rows.append(f'    {{"{curve}", {{{", ".join([f"&amcl_{curve}", *vectors])}}}}}, \\')
    yield "\n#define BUILT_IN_CURVES \\"
    yield from rows
    yield ""
    yield from (f"extern const amcl_bulk {bulk_name(n)};" for n in BULK_SIZES)
    yield "\n#define BULK_KERNELS \\"
    for n in BULK_SIZES:
        instances = [f"&{bulk_name(n)}", *(f"ON_{name}({bulk_name(n)})" for name in names)]
        yield f"    {{{n}, {{{', '.join(instances)}}}}}, \\"
    yield "\n#define RSA_LANES " + ", ".join(["NULL", *(f"ON_{name}(amcl_rsa)" for name in names)])
    yield '\n#include "../vector/registry.h"'
