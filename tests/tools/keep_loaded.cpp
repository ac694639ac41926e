// The sanitize preset links this into every program. Once Mesa's driver is unloaded, LeakSanitizer
// takes the memory that the driver's globals held for leaked, and can't name its owner.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
