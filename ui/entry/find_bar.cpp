#include "ui/entry/find_bar.h"

#include <QKeyEvent>

namespace sk
{

FindBar::FindBar(Finder finder)
    : m_finder(std::move(finder)), m_wanted(searchField(tr("Find"))), m_status(label({}, Tone::Muted))
{
    QLineEdit* replacement = lineEdit(tr("Replace with"), tr("Replace with"));
    m_replacing =
        wrap(row({Grow{replacement},
                  button(tr("Replace"), [=, this] { emit replaceOne(m_wanted->text(), replacement->text()); }),
                  button(tr("All"), [=, this] { emit replaceAll(m_wanted->text(), replacement->text()); })},
                 0, theme::halfGap));
    setLayout(column(
        {strip({Grow{m_wanted}, m_status, toolButton("up", tr("Previous match"), [this] { findNext(true); }),
                toolButton("down", tr("Next match"), [this] { findNext(false); }), Grow{m_replacing},
                toolButton("close", tr("Close"), [this] { dismiss(); })},
               Rule::Below)}));
    connect(m_wanted, &QLineEdit::textChanged, this, [this] { findNext(false, true); });
    hide();
}

void FindBar::open()
{
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::findNext(bool backwards, bool again)
{
    say(m_wanted->text().isEmpty() || m_finder(m_wanted->text(), backwards, again) ? QString()
                                                                                   : tr("No match"));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

void FindBar::dismiss()
{
    hide();
    emit closed();
}

} // namespace sk
