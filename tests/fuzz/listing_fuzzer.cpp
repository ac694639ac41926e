#include "base/error.h"
#include "import/import.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    try {
        (void)frisket::importListing(QString::fromUtf8(bytes, static_cast<qsizetype>(size)));
    } catch (const frisket::Error& refusal) {
        // The importer must make no graph that the reader refuses.
        if (refusal.message().startsWith("node \"") || refusal.message().startsWith("camera") ||
            refusal.message().contains("column"))
            throw;
    }
    return 0;
}
