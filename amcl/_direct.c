/* The one call that bypasses cffi, whose overhead is three times a product in Fr. */
#include <Python.h>
#include <stdint.h>

typedef void (*binary_operation)(uint8_t *r, const uint8_t *a, const uint8_t *b);

/* call(address, a, b): the bytes that the field operation at this address makes of two elements. */
static PyObject *call(PyObject *module, PyObject *const *arguments, Py_ssize_t count)
{
    char *a = NULL, *b = NULL;
    Py_ssize_t length = 0, b_length = 0;
    (void)module;
    if (count != 3)
        return PyErr_Format(PyExc_TypeError, "call takes 3 arguments, not %zd", count);
    binary_operation operation = (binary_operation)PyLong_AsVoidPtr(arguments[0]);
    if (operation == NULL || PyBytes_AsStringAndSize(arguments[1], &a, &length) != 0 ||
        PyBytes_AsStringAndSize(arguments[2], &b, &b_length) != 0)
        return NULL;
    if (length != b_length)
        return PyErr_Format(PyExc_ValueError, "the two elements differ in length");
    PyObject *result = PyBytes_FromStringAndSize(NULL, length);
    if (result != NULL) {
        char *r = PyBytes_AsString(result);
        PyThreadState *thread = PyEval_SaveThread();
        operation((uint8_t *)r, (const uint8_t *)a, (const uint8_t *)b);
        PyEval_RestoreThread(thread);
    }
    return result;
}

static PyMethodDef methods[] = {
    {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL, NULL},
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
