#include "app/saves/rules.h"

#include "app/base/tr.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

Result<std::optional<json::Pointer>> onePlace(const QString& text)
{
    return json::Path::parse(text.trimmed())
        .and_then([](const json::Path& path) -> Result<std::optional<json::Pointer>> {
            if (path.hasWildcard())
                return fail(Fault::Invalid, Tr::tr("A lock is in one place, so its path cannot hold *."));
            return path.isRoot() ? std::nullopt : path.toPointer();
        });
}

} // namespace

Result<> StoreRules::setLock(const QString& holder, const QString& time)
{
    const auto holderAt = onePlace(holder);
    const auto timeAt = onePlace(time);
    if (!holderAt || !timeAt)
        return fail(holderAt ? timeAt : holderAt);
    if (*timeAt && !*holderAt)
        return fail(Fault::Invalid, Tr::tr("A lock's time needs the path of the lock itself, too."));

    lock = *holderAt;
    lockTime = *timeAt;
    return {};
}

QString StoreRules::describeKept() const
{
    QStringList paths;
    for (const json::Path& path : alwaysKeep)
        paths << path.describe();
    return paths.isEmpty()
               ? QString()
               : Tr::tr("The store's rules keep these as they are today: %1.").arg(paths.join(", "));
}

QByteArray StoreRules::toJson() const
{
    json::Builder paths(json::Kind::Array);
    for (const json::Path& path : alwaysKeep)
        paths.item(json::quote(path.toString()));

    json::Builder saved;
    saved.raw("alwaysKeep", paths.build());
    if (lockTimeout)
        saved.number("lockTimeout", *lockTimeout / 1s);
    if (library)
        saved.text("library", idOf(*library));
    if (lock)
        saved.text("lock", lock->toString());
    if (lockTime)
        saved.text("lockTime", lockTime->toString());
    return saved.build();
}

StoreRules StoreRules::fromJson(const json::Value& saved)
{
    StoreRules rules;
    if (const auto seconds = saved["lockTimeout"].toInteger())
        rules.lockTimeout = std::chrono::seconds(*seconds);
    for (const json::Value& text : saved["alwaysKeep"]) {
        if (const auto path = json::Path::parse(text.toString()))
            rules.alwaysKeep.append(*path);
    }
    if (saved["library"])
        parseLibrary(saved["library"].toString()).map([&rules](LibraryId id) { rules.library = id; });
    rules.setLock(saved["lock"].toString(), saved["lockTime"].toString());
    return rules;
}

} // namespace sk
