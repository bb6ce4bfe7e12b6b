/* The native method of Call.java. */
#include <jni.h>
#include "../../../c/src/base/mask.h"
#include "../../../c/src/bridge/bridge.h"

JNIEXPORT jint JNICALL Java_amcl_Call_bridge(JNIEnv *env, jclass call, jint function,
                                             jbyteArray buffer, jint length)
{
    const size_t size = (size_t)(*env)->GetArrayLength(env, buffer);
    jboolean is_copy;
    jbyte *bytes = (*env)->GetByteArrayElements(env, buffer, &is_copy);
    (void)call;
    if (bytes == NULL)
        return -1; /* Java throws OutOfMemoryError. */
    const ptrdiff_t written = amcl_bridge_call((uint32_t)function, (uint8_t *)bytes, (size_t)length,
                                               size - (size_t)length);
    if (is_copy) {
        (*env)->SetByteArrayRegion(env, buffer, length, written > 0 ? (jsize)written : 0,
                                   &bytes[length]);
        amcl_wipe(bytes, size);
    }
    (*env)->ReleaseByteArrayElements(env, buffer, bytes, JNI_ABORT);
    return (jint)written;
}
