#include "app/editing/document.h"

#include "app/core/validation.h"
#include "app/json/print.h"

namespace sk
{

Document::Metadata Document::Metadata::of(const Content& content)
{
    QStringList ids;
    for (const UserId user : content.users)
        ids << idText(user);
    return {ids.join(", "),
            content.attributes.size() > 0 ? QString::fromUtf8(json::compact(content.attributes)) : QString()};
}

void Document::open(const Entry& base)
{
    m_base = base;
    const json::Value shown = base.exists() ? json::indented(base.content.value) : json::Value();
    m_text = m_baseText = shown ? shown.document().text : QByteArray();
    m_metadata = Metadata::of(base.content);
    m_history.clear();
    m_done = 0;
    m_isTyping = false;
    m_parsed = shown ? std::optional(checkValue(shown)) : std::nullopt;
    emit reopened();
    emit changed();
}

void Document::restore(const Draft& draft)
{
    open(draft.base);
    replaceText(draft.text);
    setMetadata(draft.users, draft.attributes);
}

Draft Document::toDraft(const QString& id) const
{
    return {id, m_base, m_text, m_metadata.users, m_metadata.attributes};
}

void Document::markSaved(const Entry& saved, const Content& submitted)
{
    const auto now = content();
    const bool typedSince = !now || !sameSpelling(*now, submitted);
    m_base = saved;
    m_baseText = json::pretty(saved.content.value);
    if (!typedSince)
        show(saved.content);
    emit changed();
}

void Document::rebase(const Entry& base, const Content& edited)
{
    open(base);
    show(edited);
}

void Document::show(const Content& content)
{
    replaceText(json::pretty(content.value));
    const Metadata metadata = Metadata::of(content);
    setMetadata(metadata.users, metadata.attributes);
}

void Document::apply(const json::Splice& splice, Grouping grouping)
{
    if (QByteArrayView(m_text).sliced(splice.offset, splice.length) == splice.text)
        return;
    const bool continues = grouping == Grouping::Typing && m_isTyping && !splice.text.contains('\n');
    record({splice, m_metadata});
    m_isTyping = grouping == Grouping::Typing;
    if (!continues)
        return;

    json::Splice& earlier = m_history[m_done - 2].splice;
    const json::Splice& latest = m_history.back().splice;
    const bool adjoins = splice.offset + splice.length == earlier.offset + earlier.length;
    if (adjoins && splice.offset >= earlier.offset)
        earlier.length += splice.text.size() - splice.length;
    else if (adjoins && earlier.length == 0)
        earlier = {latest.offset, latest.length, latest.text + earlier.text};
    else
        return;
    m_history.pop_back();
    --m_done;
}

void Document::replaceText(const QByteArray& text)
{
    apply(json::difference(m_text, text));
}

void Document::setMetadata(const QString& users, const QString& attributes)
{
    if (const Metadata metadata{users, attributes}; metadata != m_metadata)
        record({{}, metadata});
}

void Document::record(Step step)
{
    m_history.resize(m_done++);
    m_history.push_back(std::move(step));
    play(m_history.back());
}

void Document::undo()
{
    if (canUndo())
        play(m_history[--m_done]);
}

void Document::redo()
{
    if (canRedo())
        play(m_history[m_done++]);
}

void Document::play(Step& step)
{
    const json::Splice splice = step.splice;
    step.splice = {splice.offset, splice.text.size(), m_text.mid(splice.offset, splice.length)};
    std::swap(m_metadata, step.metadata);
    m_isTyping = false;
    if (splice.length > 0 || !splice.text.isEmpty()) {
        // Holding on to the old text would make each key press copy it, so only an edit of a whole value does.
        const json::Value before =
            m_parsed && splice.length > 0 ? m_parsed->value_or(json::Value()) : json::Value();
        m_parsed.reset();
        m_text.replace(splice.offset, splice.length, splice.text);
        if (const json::Value after =
                before.isContainer() ? json::withPlainValueSwapped(before, splice, m_text) : json::Value())
            m_parsed = after;
        emit spliced(splice);
    }
    emit changed();
}

bool Document::isModified() const
{
    return m_text != m_baseText || m_metadata != Metadata::of(m_base.content);
}

const json::Parsed& Document::parsed() const
{
    if (!m_parsed)
        m_parsed = parseValue(m_text);
    return *m_parsed;
}

Result<Content> Document::content() const
{
    if (!parsed())
        return fail(Fault::Invalid, parsed().error().describe());
    const auto users = parseUsers(m_metadata.users);
    if (!users)
        return fail(users);
    return parseAttributes(m_metadata.attributes).and_then([&](const json::Value& attributes) {
        Content content{*parsed(), *users, attributes};
        return checkValueSize(content.value).map([&] { return content; });
    });
}

} // namespace sk
