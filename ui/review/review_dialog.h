#pragma once

#include "app/editing/delta.h"
#include "app/session/session.h"
#include "ui/widgets/compare_view.h"

#include <QCheckBox>
#include <QDialog>

class QComboBox;

namespace sk
{

/// Shows exactly what a plan will write, and asks for the go-ahead.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    enum Answer { Cancel = Rejected, Apply, ApplyWhenFree, Force };

    ReviewDialog(QWidget* parent, Session& session, const Plan& plan, const ContentComparison& comparison);

    QString note() const { return m_note->text(); }
    /// The plan's content, less the changes that were unticked; nothing if all are ticked.
    std::optional<Content> chosenPart() const;
    /// The changed numbers that are to be added to whatever the player has by then.
    QList<Addition> additions() const;

private:
    QLayout* buildWarnings();
    QLayout* buildNumberChoices();
    QLayout* buildTickButtons();
    QLayout* buildButtons();
    void keepAlways();
    void updateButtons();

    Session& m_session;
    Plan m_plan;
    bool m_hasTicks;
    CompareView* m_compare;
    MessageBar* m_messages;
    QLineEdit* m_note;
    QCheckBox* m_confirmation;
    QList<QPushButton*> m_goAhead;
    QList<std::pair<Addition, QComboBox*>> m_numberChoices;
};

} // namespace sk
