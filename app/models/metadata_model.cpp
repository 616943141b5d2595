#include "app/models/metadata_model.h"

#include "app/core/validation.h"
#include "app/json/print.h"

namespace sk
{

MetadataModel::MetadataModel(Document& document, Clock& clock, bool editable)
    : TableModel({tr("Name"), tr("Value")}), m_document(document), m_clock(clock), m_editable(editable)
{
    connect(&document, &Document::changed, this, [this] {
        const Entry& base = m_document.base();
        if (std::exchange(m_measured, base.revision) != base.revision)
            m_storedSize = json::compactSize(base.content.value);
        allChanged();
    });
}

Cell MetadataModel::cell(int row, int column) const
{
    if (column == Name)
        return {std::array{tr("Users"), tr("Attributes"), tr("Written"), tr("Created"), tr("Size"),
                           tr("Revision")}[row],
                Tone::Muted};
    const Entry& base = m_document.base();
    if (!base.exists() && m_document.text().isEmpty())
        return {};
    switch (row) {
    case Users: return typedCell(m_document.users(), bool(parseUsers(m_document.users())));
    case Attributes: return typedCell(m_document.attributes(), bool(parseAttributes(m_document.attributes())));
    case Written: return timeCell(base.time);
    case Created: return timeCell(base.created);
    case Size:
        return {.text = describeSize(m_storedSize), .tip = tr("%1 bytes").arg(describeCount(m_storedSize))};
    default: return {.text = printable(base.revision.text), .monospace = true};
    }
}

Cell MetadataModel::typedCell(const QString& text, bool isValid) const
{
    return {.text = printable(text),
            .tone = isValid ? Tone::Plain : Tone::Bad,
            .monospace = true,
            .hint = text.isEmpty() ? tr("none") : QString(),
            .icon = m_editable ? "edit" : nullptr};
}

Cell MetadataModel::timeCell(Instant time) const
{
    return time == Instant() ? Cell() : Cell{.text = relativeTime(time, m_clock.now()), .tip = exactTime(time)};
}

QVariant MetadataModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable))
        return index.row() == Users ? m_document.users() : m_document.attributes();
    return TableModel::data(index, role);
}

Qt::ItemFlags MetadataModel::flags(const QModelIndex& index) const
{
    const bool editable =
        m_editable && index.column() == Value && index.row() <= Attributes && !m_document.text().isEmpty();
    return TableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

/// Text that is not valid is kept as typed; the document says what is wrong with it.
bool MetadataModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    m_document.setMetadata(index.row() == Users ? value.toString() : m_document.users(),
                           index.row() == Attributes ? value.toString() : m_document.attributes());
    return true;
}

} // namespace sk
