#include "app/json/diff.h"

#include "app/json/align.h"
#include "app/json/compare.h"

namespace sk::json
{

namespace
{

std::vector<size_t> fingerprints(const std::vector<Value>& items)
{
    std::vector<size_t> hashes(items.size());
    std::ranges::transform(items, hashes.begin(), fingerprint);
    return hashes;
}

/// How many members two objects have in common.
qsizetype likeness(const Value& left, const Value& right)
{
    if (!left.is(Kind::Object) || !right.is(Kind::Object))
        return 0;
    const Members others(right);
    qsizetype shared = 0;
    for (const Value& member : left)
        shared += equal(member, others.matching(member)) ? 1 : 0;
    return shared;
}

class Differ
{
public:
    void compare(const Value& before, const Value& after)
    {
        if (equal(before, after))
            return;
        if (before.is(Kind::Object) && after.is(Kind::Object))
            compareObjects(before, after);
        else if (before.is(Kind::Array) && after.is(Kind::Array))
            compareArrays(before.children(), after.children());
        else
            found.push_back({Pointer(m_path), before, after});
    }

    std::vector<Difference> found;

private:
    void descend(const QString& step, const Value& before, const Value& after)
    {
        m_path.append(step);
        compare(before, after);
        m_path.removeLast();
    }

    void compareObjects(const Value& before, const Value& after)
    {
        const Members oldMembers(before);
        const Members newMembers(after);
        for (const Value& member : before) {
            if (const Value now = newMembers.matching(member); !equal(member, now))
                descend(member.name(), member, now);
        }
        for (const Value& member : after) {
            if (!oldMembers.matching(member))
                descend(member.name(), {}, member);
        }
    }

    void compareArrays(const std::vector<Value>& before, const std::vector<Value>& after)
    {
        for (const Hunk& hunk : align(fingerprints(before), fingerprints(after))) {
            qsizetype from = hunk.left;
            qsizetype to = hunk.right;
            for (;;) {
                const qsizetype oldLeft = hunk.left + hunk.leftSize - from;
                const qsizetype newLeft = hunk.right + hunk.rightSize - to;
                if (oldLeft == 0 && newLeft == 0)
                    break;
                // An item that was edited pairs with its likeliest partner, even beside an insertion.
                const auto fitsBetter = [&](qsizetype oldItem, qsizetype newItem) {
                    return likeness(before[oldItem], after[newItem]) > likeness(before[from], after[to]);
                };
                const QString step = QString::number(to);
                if (oldLeft == 0 || (newLeft > oldLeft && fitsBetter(from, to + 1)))
                    descend(step, {}, after[to++]);
                else if (newLeft == 0 || (oldLeft > newLeft && fitsBetter(from + 1, to)))
                    descend(step, before[from++], {});
                else
                    descend(step, before[from++], after[to++]);
            }
        }
    }

    QStringList m_path;
};

} // namespace

bool Difference::changesType() const
{
    const bool emptyTable =
        before.isContainer() && after.isContainer() && (before.size() == 0 || after.size() == 0);
    return before && after && before.kind() != after.kind() && !emptyTable;
}

std::vector<Difference> diff(const Value& before, const Value& after)
{
    Differ differ;
    differ.compare(before, after);
    return std::move(differ.found);
}

} // namespace sk::json
