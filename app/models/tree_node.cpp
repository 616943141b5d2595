#include "app/models/tree_node.h"

#include "app/base/tr.h"
#include "app/json/parse.h"

namespace sk
{

const json::Decoded* TreeNode::decoded() const
{
    if (!std::exchange(m_examined, true)) {
        if (auto found = decode(m_stored))
            m_decoded = std::make_unique<json::Decoded>(std::move(*found));
    }
    return m_decoded.get();
}

TreeNode* TreeNode::child(int row)
{
    if (row < 0 || row >= shown().size())
        return nullptr;
    if (m_children.empty()) {
        m_children.reserve(shown().size());
        for (const json::Value& value : shown())
            m_children.emplace_back(this, int(m_children.size()), value);
    }
    return &m_children[row];
}

TreeNode* TreeNode::child(const QString& step)
{
    if (shown().is(json::Kind::Array))
        return child(int(std::min(json::toPosition(step).value_or(-1), shown().size())));
    const QByteArray name = step.toUtf8();
    for (int row = 0; row < shown().size(); ++row) {
        if (child(row)->stored().hasName(toView(name)))
            return child(row);
    }
    return nullptr;
}

Result<json::Splice> TreeNode::lift(const json::Splice& splice) const
{
    const auto passUp = [this](const json::Splice& outer) { return m_parent ? m_parent->lift(outer) : outer; };
    if (!decoded())
        return passUp(splice);
    const json::Value edited = json::read(splice.appliedTo(shown().document().text));
    if (!edited)
        return fail(Fault::Invalid,
                    Tr::tr("The nesting would be deeper than %1 levels.").arg(describeCount(json::maxDepth)));
    return encode(m_stored, *decoded(), edited).and_then([&](const json::Value& encoded) {
        return passUp(json::replace(m_stored, encoded));
    });
}

} // namespace sk
