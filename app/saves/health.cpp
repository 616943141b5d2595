#include "app/saves/health.h"

#include "app/base/tr.h"
#include "app/core/limits.h"
#include "app/json/print.h"
#include "app/saves/envelope.h"

namespace sk
{

namespace
{

/// Follows the largest child for as long as it makes up a good part of its parent.
std::pair<json::Pointer, qsizetype> largestPart(json::Value value)
{
    json::Pointer path;
    qsizetype size = json::compactSize(value);
    while (value.size() > 0 && path.steps().size() < 8) {
        const auto children = value.children();
        const auto largest =
            std::ranges::max_element(children, {}, [](const json::Value& child) { return child.raw().size(); });
        const qsizetype part = json::compactSize(*largest);
        if (part * 2 < size && !path.isRoot())
            break;
        path = value.is(json::Kind::Array) ? path / (largest - children.begin()) : path / largest->name();
        value = *largest;
        size = part;
    }
    return {path, size};
}

Finding sizeFinding(const json::Value& value)
{
    const qsizetype size = json::compactSize(value);
    const bool nearLimit = size > limits::valueBytes * 8 / 10;
    QString text = (nearLimit ? Tr::tr("The value takes %1 of %2. Past that, every save fails.")
                              : Tr::tr("The value takes %1 of %2."))
                       .arg(describeSize(size), describeSize(limits::valueBytes));
    if (const auto [path, part] = largestPart(value); !path.isRoot())
        text += ' ' + Tr::tr("Its largest part is %1, at %2.").arg(path.describe(), describeSize(part));
    return {nearLimit, text};
}

} // namespace

QList<Finding> checkHealth(const Save& save)
{
    const Presence presence = Presence::of(save);
    const json::Value& value = save.content.value;
    const bool dead = presence.state == Presence::State::DeadLock;
    QList<Finding> findings{
        {dead, presence.reason() + (dead ? ' ' + Tr::tr("It can be released.") : QString())}};
    if (const auto& library = save.library; library && !library->envelope.isEmpty()) {
        auto broken = brokenParts(*library, value);
        // These forms are sound: a queue that awaits a first visit, and data that is kept in shards.
        if ((library->messageQueue && value.size() == 1) || value["file"]["shard"])
            broken.clear();
        for (const json::Pointer& part : std::as_const(broken))
            findings.append({true, Tr::tr("The %1 envelope is broken: %2 is missing or of the wrong type.")
                                       .arg(library->name, part.describe())});
        if (broken.isEmpty())
            findings.append({false, Tr::tr("The %1 envelope is whole.").arg(library->name)});
    }
    findings.append(sizeFinding(value));
    return findings;
}

} // namespace sk
