/* What field arithmetic does without cffi, whose overhead is three times a product in Fr. With no
 * GIL, these also write to no reference count that threads share, which would make them take turns.
 */
#include <Python.h>
#include <stdint.h>

typedef void (*binary_operation)(uint8_t *r, const uint8_t *a, const uint8_t *b);

/* share(x): x, whose references Python need no longer count. It leaves x to the collector. */
static PyObject *share(PyObject *module, PyObject *object)
{
    (void)module;
#if defined(Py_GIL_DISABLED) && PY_VERSION_HEX >= 0x030E0000
    PyUnstable_Object_EnableDeferredRefcount(object);
#endif
    return Py_NewRef(object);
}

/* blank_bytes(length): new bytes, not yet filled, so that C can write a long result in place. */
static PyObject *blank_bytes(PyObject *module, PyObject *length)
{
    (void)module;
    const Py_ssize_t size = PyLong_AsSsize_t(length);
    return PyErr_Occurred() ? NULL : PyBytes_FromStringAndSize(NULL, size);
}

static PyObject *operate(PyObject *address, PyObject *const *arguments, Py_ssize_t count)
{
    char *a = NULL, *b = NULL;
    Py_ssize_t length = 0, b_length = 0;
    if (count != 2)
        return PyErr_Format(PyExc_TypeError, "an operation takes 2 elements, not %zd", count);
    binary_operation operation = (binary_operation)PyLong_AsVoidPtr(address);
    if (operation == NULL || PyBytes_AsStringAndSize(arguments[0], &a, &length) != 0 ||
        PyBytes_AsStringAndSize(arguments[1], &b, &b_length) != 0)
        return NULL;
    if (length != b_length)
        return PyErr_Format(PyExc_ValueError, "the two elements differ in length");
    PyObject *result = PyBytes_FromStringAndSize(NULL, length);
    if (result != NULL)
        operation((uint8_t *)PyBytes_AsString(result), (const uint8_t *)a, (const uint8_t *)b);
    return result;
}

/* operation_at(address): the field operation there, as a function of two elements' bytes. It keeps
 * the GIL, since to hand that over would take longer than the work. */
static PyObject *operation_at(PyObject *module, PyObject *address)
{
    static PyMethodDef method = {"operate", (PyCFunction)(void (*)(void))operate, METH_FASTCALL,
                                 NULL};
    (void)module;
    return PyCFunction_NewEx(&method, address, NULL);
}

/* blank_like(x): an instance of the type of x, with its slots unset. */
static PyObject *blank_like(PyObject *module, PyObject *value)
{
    (void)module;
    return PyType_GenericAlloc(Py_TYPE(value), 0);
}

static PyMethodDef methods[] = {
    {"blank_bytes", blank_bytes, METH_O, NULL},
    {"blank_like", blank_like, METH_O, NULL},
    {"operation_at", operation_at, METH_O, NULL},
    {"share", share, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "amcl._direct",
                                 .m_methods = methods, .m_slots = slots};

PyMODINIT_FUNC PyInit__direct(void)
{
    return PyModuleDef_Init(&definition);
}
