/* In a build with sanitizers, what libraries allocate before the program starts is not a leak of
 * ours. GLib makes its first table of quarks then, and drops it once there are 2,048. */
#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

__attribute__((section(".preinit_array"),
               used)) static void (*before_libraries)(void) = __lsan_disable;

__attribute__((constructor)) static void after_libraries(void)
{
    __lsan_enable();
}

#endif
