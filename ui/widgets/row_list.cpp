#include "ui/widgets/row_list.h"

namespace sk
{

RowList::RowList(const QString& addText, QString choiceName, QStringList choices)
    : m_choiceName(std::move(choiceName)), m_choices(std::move(choices)),
      m_lines(column({}, 0, theme::halfGap)), m_add(toolButton("plus", addText, [this] {
          addRow();
          m_fields.last().path->setFocus();
      }))
{
    m_add->setFocusPolicy(Qt::TabFocus);
    setLayout(row({m_lines, m_add}));
    layout()->setAlignment(m_add, Qt::AlignBottom);
    addRow();
    setFocusProxy(m_fields.first().path);
}

void RowList::addRow()
{
    const Fields fields{lineEdit(tr("Path"), "/Data/Coins"), new QComboBox, lineEdit(tr("Value"), tr("Value"))};
    fields.choice->setAccessibleName(m_choiceName);
    fields.choice->addItems(m_choices);
    m_lines->addLayout(row({Grow{fields.path}, fields.choice, Grow{fields.value}}));
    QWidget* previous = m_fields.isEmpty() ? m_add : static_cast<QWidget*>(m_fields.last().value);
    for (QWidget* next : std::initializer_list<QWidget*>{fields.path, fields.choice, fields.value, m_add})
        setTabOrder(std::exchange(previous, next), next);
    m_fields << fields;
}

QList<RowList::Row> RowList::rows() const
{
    QList<Row> typed;
    for (const Fields& fields : m_fields) {
        if (!fields.path->text().trimmed().isEmpty() || !fields.value->text().isEmpty())
            typed.append({fields.path->text().trimmed(), fields.choice->currentIndex(), fields.value->text()});
    }
    return typed;
}

} // namespace sk
