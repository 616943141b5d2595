#pragma once

#include "app/base/task.h"
#include "ui/widgets/message_bar.h"

#include <QDialog>
#include <QFormLayout>

// Dialogs that a coroutine awaits, so that none runs an event loop of its own.

namespace sk
{

/// Shows a dialog that blocks its window, and gives its result.
Task<int> ask(QDialog* dialog);

/// The index of the chosen answer, or nothing for Cancel. The first answer is the default.
Task<std::optional<int>> choose(QWidget* parent, QString question, QString detail, QStringList answers);

/// Empty if the user cancels.
Task<QString> askFileToOpen(QWidget* parent, QString title, QString filter);
Task<QString> askFileToSave(QWidget* parent, QString title, QString filter, QString suggestion);

/// A few labelled fields. It stays open, with everything typed, until its check passes.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    QLineEdit* addField(const QString& name, const QString& text = {}, const QString& placeholder = {});
    void addRow(const QString& name, QWidget* field);
    void addNote(const QString& text);
    void setCheck(std::function<Result<>()> check) { m_check = std::move(check); }
    /// For a check that takes a while, or does the dialog's work. Its error keeps the dialog open.
    void setSlowCheck(std::function<Task<Result<>>()> check) { m_slowCheck = std::move(check); }
    void showRow(QWidget* field, bool shown) { m_form->setRowVisible(field, shown); }
    void accept() override;

protected:
    QFormLayout* m_form;
    MessageBar* m_messages;
    QBoxLayout* m_extraButtons;

private:
    Task<> checkSlowly();

    std::function<Result<>()> m_check;
    std::function<Task<Result<>>()> m_slowCheck;
    Task<> m_checking;
};

} // namespace sk
