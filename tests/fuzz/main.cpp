// libFuzzer's way in. FUZZ_TARGET names the target; without it, the names are listed.

#include "app/base/text.h"
#include "tests/fuzz/targets.h"

#include <QTextStream>

namespace
{

void (*chosen)(const QByteArray&) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names that libFuzzer calls
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    for (const sk::fuzz::Target& target : sk::fuzz::targets()) {
        if (qEnvironmentVariableIsEmpty("FUZZ_TARGET"))
            QTextStream(stdout) << target.name << '\n';
        if (target.name != qgetenv("FUZZ_TARGET"))
            continue;
        chosen = target.run;
        for (qsizetype i = 0; i < target.seeds.size() && *count > 1; ++i)
            sk::writeFile(QString("%1/seed-%2").arg((*arguments)[1]).arg(i),
                          target.seeds[i]); // fails for a single input's replay
    }
    if (!chosen)
        std::exit(qEnvironmentVariableIsEmpty("FUZZ_TARGET") ? 0 : 2);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    chosen(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
