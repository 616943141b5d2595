#include "ui/widgets/dialogs.h"

#include <QFileDialog>

namespace sk
{

namespace
{

Task<QString> askFile(QWidget* parent, QString title, QString filter, std::optional<QString> suggestion)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(suggestion ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(suggestion ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    // Choosing a type gives the name its ending.
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).section(')', 0, 0));
    });
    dialog.selectFile(suggestion.value_or(QString()));
    const int result = co_await ask(&dialog);
    co_return result == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

Task<int> ask(QDialog* dialog)
{
    Completion<int> finished;
    const QObject listener;
    // Queued, so that the dialog is out of its own code before the coroutine destroys it.
    QObject::connect(
        dialog, &QDialog::finished, &listener, [&finished](int result) { finished.complete(result); },
        Qt::QueuedConnection);
    dialog->open();
    co_return co_await finished;
}

Task<std::optional<int>> choose(QWidget* parent, QString question, QString detail, QStringList answers)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setMinimumWidth(420);
    QBoxLayout* buttons = row({Stretch(), button(FormDialog::tr("Cancel"), [&dialog] { dialog.reject(); })});
    for (auto i = int(answers.size()) - 1; i >= 0; --i) {
        QPushButton* answer =
            (i == 0 ? primaryButton : button)(answers[i], [&dialog, i] { dialog.done(i + 1); });
        buttons->addWidget(answer);
        answer->setAutoDefault(true);
    }
    QLabel* title = heading(question, 1.15);
    title->setWordWrap(true);
    dialog.setLayout(column({title, paragraph(detail, Tone::Muted), buttons}, 2 * theme::gap, 2 * theme::gap));
    buttons->itemAt(buttons->count() - 1)->widget()->setFocus();
    const int result = co_await ask(&dialog);
    co_return result > 0 ? std::optional(result - 1) : std::nullopt;
}

Task<QString> askFileToOpen(QWidget* parent, QString title, QString filter)
{
    return askFile(parent, std::move(title), std::move(filter), {});
}

Task<QString> askFileToSave(QWidget* parent, QString title, QString filter, QString suggestion)
{
    return askFile(parent, std::move(title), std::move(filter), std::move(suggestion));
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_form(new QFormLayout), m_messages(new MessageBar), m_extraButtons(row({}))
{
    setWindowTitle(title);
    m_form->setSpacing(theme::gap);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QPushButton* done = primaryButton(acceptText, [this] { accept(); });
    setLayout(column({heading(title, 1.15), m_form, m_messages,
                      row({m_extraButtons, Stretch(), button(tr("Cancel"), [this] { reject(); }), done})},
                     2 * theme::gap, 2 * theme::gap));
    static_cast<QBoxLayout*>(layout())->addStrut(480);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    done->setDefault(true);
}

QLineEdit* FormDialog::addField(const QString& name, const QString& text, const QString& placeholder)
{
    QLineEdit* field = lineEdit(name, placeholder);
    field->setText(text);
    addRow(name, field);
    return field;
}

void FormDialog::addRow(const QString& name, QWidget* field)
{
    const bool isUnwanted = field->testAttribute(Qt::WA_WState_ExplicitShowHide) && field->isHidden();
    m_form->addRow(label(name), field);
    if (isUnwanted)
        showRow(field, false);
    if (field->accessibleName().isEmpty())
        field->setAccessibleName(name);
    if (!focusWidget() && (field->focusPolicy() != Qt::NoFocus || field->focusProxy()))
        field->setFocus();
}

void FormDialog::addNote(const QString& text)
{
    m_form->addRow(label(), paragraph(text, Tone::Muted));
}

Task<> FormDialog::checkSlowly()
{
    m_messages->post(Tone::Accent, tr("Checking…"));
    if (const Result<> checked = co_await m_slowCheck(); checked)
        QDialog::accept();
    else
        m_messages->post(checked.error());
}

void FormDialog::accept()
{
    if (m_checking.isPending())
        return;
    if (m_slowCheck)
        m_checking = checkSlowly();
    else if (const Result<> checked = m_check ? m_check() : Result<>(); checked)
        QDialog::accept();
    else
        m_messages->post(checked.error());
}

} // namespace sk
