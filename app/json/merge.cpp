#include "app/json/merge.h"

#include "app/json/compare.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk::json
{

namespace
{

class Merger
{
public:
    explicit Merger(const KeepMine& keepMine) : m_keepMine(keepMine) {}

    /// The merged text; empty where nothing is left.
    QByteArray combine(const Pointer& path, const Value& base, const Value& mine, const Value& theirs)
    {
        if (equal(base, mine) || equal(mine, theirs))
            return compact(theirs);
        if (base.isMap() && mine.isMap() && theirs.isMap() && (mine.is(Kind::Object) || !equal(base, theirs)))
            return combineMembers(path, base, mine, theirs);
        if (equal(base, theirs))
            return compact(mine);
        return compact(m_keepMine({path, base, mine, theirs}) ? mine : theirs);
    }

private:
    QByteArray combineMembers(const Pointer& path, const Value& base, const Value& mine, const Value& theirs)
    {
        const Members inBase(base);
        const Members inMine(mine);
        const Members inTheirs(theirs);
        Builder object;
        const auto add = [&](const Value& member) {
            const QByteArray text = combine(path / member.name(), inBase.matching(member),
                                            inMine.matching(member), inTheirs.matching(member));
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

    const KeepMine& m_keepMine;
};

} // namespace

Value merge(const Value& base, const Value& mine, const Value& theirs, const KeepMine& keepMine)
{
    return base.raw() == theirs.raw() ? mine : read(Merger(keepMine).combine({}, base, mine, theirs));
}

} // namespace sk::json
