#include "app/editing/document.h"

#include "app/base/worker.h"
#include "app/core/validation.h"
#include "app/editing/path_edit.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/print.h"

namespace sk
{

Indented Indented::of(const json::Value& value)
{
    if (!value)
        return {};
    const json::Value shown = json::indented(value);
    return {shown.document().text, checkValue(shown)};
}

Task<Indented> Indented::onWorker(json::Value value)
{
    return onWorkerIfLarge(value.raw().size(), [value] { return of(value); });
}

Document::Metadata Document::Metadata::of(const Content& content)
{
    QStringList ids;
    for (const UserId user : content.users)
        ids << idText(user);
    return {ids.join(", "),
            content.attributes.size() > 0 ? QString::fromUtf8(json::compact(content.attributes)) : QString()};
}

void Document::open(const Entry& base, const Indented& value)
{
    setBase(base);
    m_text = m_baseText = value.text;
    m_metadata = Metadata::of(base.content);
    m_additions.clear();
    m_history.clear();
    m_done = 0;
    m_isTyping = false;
    m_parsed = value.parsed;
    emit reopened();
    announce();
}

void Document::setBase(const Entry& base)
{
    m_base = base;
    m_baseValue = readable(base.content).value;
}

void Document::announce()
{
    ++m_generation;
    m_textDiffers = !m_text.isSharedWith(m_baseText) && m_text != m_baseText;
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

Task<> Document::markSaved(Entry saved, Content submitted)
{
    const Indented value = co_await Indented::onWorker(readable(saved.content).value);
    adopt(saved, value, holds(submitted));
}

Task<> Document::markWaiting(Entry current, Content submitted)
{
    const Indented value = co_await Indented::onWorker(readable(current.content).value);
    if (holds(submitted))
        adopt(current, value, true);
}

bool Document::holds(const Content& wanted) const
{
    const auto now = content();
    return now && sameSpelling(*now, wanted);
}

void Document::adopt(const Entry& base, const Indented& value, bool showsIt)
{
    setBase(base);
    m_baseText = value.text;
    m_additions.clear();
    if (showsIt)
        show(value, Metadata::of(base.content));
    announce();
}

Task<bool> Document::rebase(Entry base, Content edited)
{
    const qint64 began = m_generation;
    Task<Indented> indentingBase = Indented::onWorker(readable(base.content).value);
    const Indented editedValue = co_await Indented::onWorker(edited.value);
    const Indented baseValue = co_await indentingBase;
    if (m_generation != began)
        co_return false;
    // The views pass straight from the old text to the merged one, which differ little.
    show(editedValue, Metadata::of(edited));
    setBase(base);
    m_baseText = baseValue.text;
    m_history = {{json::difference(m_text, m_baseText), Metadata::of(base.content)}};
    m_done = 1;
    m_isTyping = false;
    announce();
    co_return true;
}

void Document::revert()
{
    show({m_baseText}, Metadata::of(m_base.content));
}

Task<> Document::format()
{
    const qint64 began = m_generation;
    co_await parseOnWorker();
    if (m_generation != began || !parsed())
        co_return;
    const Indented value = co_await Indented::onWorker(*parsed());
    if (m_generation == began)
        show(value, m_metadata);
}

void Document::show(const Indented& value, const Metadata& metadata)
{
    m_foreseen = value.parsed;
    replaceText(value.text);
    m_foreseen.reset();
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

void Document::noteAddition(const json::Pointer& place, const json::Value& amount)
{
    const json::Value edited = parsed().value_or(json::Value());
    const json::Path path = pinnedToItems(place, edited);
    const json::Value old = path.find(m_baseValue);
    const json::Value now = path.find(edited);
    const auto total = old.is(json::Kind::Number) && now.is(json::Kind::Number)
                           ? json::add(now.raw(), toView(json::negate(old.raw())))
                           : std::nullopt;

    // Adding to a number that was typed over leaves it typed over.
    const auto earlier = std::ranges::find(m_additions, path, &Addition::path);
    const auto expected = json::add(earlier == m_additions.end() ? "0" : earlier->amount.raw(), amount.raw());
    m_additions.removeIf([&path](const Addition& addition) { return addition.path == path; });
    if (total && (total == expected || json::equal(json::read(*total), amount)))
        m_additions.append({path, json::read(*total)});
}

QList<Addition> Document::additions() const
{
    QList<Addition> holding = m_additions;
    holding.removeIf([this](const Addition& addition) {
        const json::Value old = addition.path.find(m_baseValue);
        const auto sum =
            old.is(json::Kind::Number) ? json::add(old.raw(), addition.amount.raw()) : std::nullopt;
        return !sum || !json::equal(json::read(*sum), addition.path.find(parsed().value_or(json::Value())));
    });
    return holding;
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
        if (m_foreseen)
            m_parsed = std::exchange(m_foreseen, std::nullopt);
        else if (const json::Value after =
                     before.isContainer() ? json::withPlainValueSwapped(before, splice, m_text) : json::Value())
            m_parsed = after;
        emit spliced(splice);
    }
    announce();
}

bool Document::isModified() const
{
    return m_textDiffers || m_metadata != Metadata::of(m_base.content);
}

Task<> Document::parseOnWorker()
{
    if (m_parsed)
        co_return;
    const qint64 began = m_generation;
    const auto parse = [text = m_text] { return parseValue(text); };
    const json::Parsed parsed = co_await onWorkerIfLarge(m_text.size(), parse);
    if (m_generation == began)
        m_parsed = parsed;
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
