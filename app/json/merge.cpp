#include "app/json/merge.h"

#include "app/json/compare.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk::json {

namespace {

class Merger
{
public:
    explicit Merger(const QSet<QString>& keepMine) : m_keepMine(keepMine) {}

    /// The merged text; empty where nothing is left.
    QByteArray combine(const Pointer& path, const Value& base, const Value& mine, const Value& theirs)
    {
        if (equal(base, mine) || equal(mine, theirs))
            return compact(theirs);
        if (base.isMap() && mine.isMap() && theirs.isMap() && (mine.is(Kind::Object) || !equal(base, theirs)))
            return combineMembers(path, base, mine, theirs);
        if (equal(base, theirs))
            return compact(mine);
        clashes.push_back({path, base, mine, theirs});
        return compact(m_keepMine.contains(path.toString()) ? mine : theirs);
    }

    std::vector<Clash> clashes;

private:
    QByteArray combineMembers(const Pointer& path, const Value& base, const Value& mine, const Value& theirs)
    {
        const Members inBase(base);
        const Members inMine(mine);
        const Members inTheirs(theirs);
        Builder object;
        const auto add = [&](const Value& member) {
            const QByteArray text = combine(path / member.name(), inBase.matching(member), inMine.matching(member),
                                            inTheirs.matching(member));
            if (!text.isEmpty())
                object.append(member.rawName(), toView(text));
        };
        for (const Value& member : theirs)
            add(member);
        for (const Value& member : mine) {
            if (!inTheirs.matching(member))
                add(member);
        }
        return object.build();
    }

    const QSet<QString>& m_keepMine;
};

} // namespace

Merged merge(const Value& base, const Value& mine, const Value& theirs, const QSet<QString>& keepMine)
{
    if (base.raw() == theirs.raw())
        return {mine, {}};
    Merger merger(keepMine);
    const Value value = read(merger.combine({}, base, mine, theirs));
    return {value, std::move(merger.clashes)};
}

} // namespace sk::json
