#include "app/models/templates_model.h"

#include "app/base/text.h"

namespace sk
{

namespace
{

constexpr std::array patternNames{&Address::store, &Address::scope, &Address::key};

} // namespace

TemplatesModel::TemplatesModel() : TableModel({tr("Store"), tr("Scope"), tr("Key"), tr("Kind")}) {}

void TemplatesModel::add(Templates more)
{
    more.removeIf([this](const Template& one) { return m_templates.contains(one); });
    append(m_templates, more);
}

void TemplatesModel::remove(int row)
{
    if (row < 0)
        return;
    beginRemoveRows({}, row, row);
    m_templates.removeAt(row);
    endRemoveRows();
}

Cell TemplatesModel::cell(int row, int column) const
{
    const Address& pattern = m_templates[row].pattern;
    if (column == Kind)
        return {pattern.isWholeStore() ? tr("Whole store")
                                       : (pattern.isOrdered() ? tr("Ordered entry") : tr("Entry")),
                Tone::Muted};
    if (pattern.isWholeStore() && column != Store)
        return {};
    const Result<> valid = m_templates[row].validate();
    return {.text = printable(pattern.*patternNames[column]),
            .tone = valid ? Tone::Plain : Tone::Bad,
            .monospace = true,
            .tip = valid ? QString() : valid.error().message,
            .icon = valid || column != Store ? nullptr : "warning"};
}

QVariant TemplatesModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable))
        return m_templates[index.row()].pattern.*patternNames[index.column()];
    return TableModel::data(index, role);
}

Qt::ItemFlags TemplatesModel::flags(const QModelIndex& index) const
{
    const bool editable = index.isValid() && index.column() != Kind &&
                          (index.column() == Store || !m_templates[index.row()].pattern.isWholeStore());
    return TableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TemplatesModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const bool isDefault = index.column() == Scope && value.toString().isEmpty();
    m_templates[index.row()].pattern.*patternNames[index.column()] =
        isDefault ? defaultScope : value.toString();
    allChanged();
    return true;
}

} // namespace sk
