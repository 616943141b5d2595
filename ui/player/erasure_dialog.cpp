#include "ui/player/erasure_dialog.h"

#include "app/models/table_model.h"
#include "app/players/erasure.h"
#include "app/players/erasure_request.h"
#include "ui/player/templates_dialog.h"
#include "ui/review/connection_badge.h"
#include "ui/review/wait_line.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/item_views.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace sk
{

namespace
{

CellsModel::Rows rowsOf(const ErasureReceipt& receipt)
{
    constexpr std::array tones{Tone::Muted, Tone::Warning, Tone::Good, Tone::Bad};
    std::array<CellsModel::Rows, 4> byState;
    for (const ErasureReceipt::Line& line : receipt.lines) {
        const Address& address = line.address;
        byState[size_t(line.state)].append(
            {{.text = address.describe(),
              .monospace = true,
              .hint = address.isWholeStore() ? Tr::tr("whole store") : QString(),
              .icon = address.isOrdered() ? "ranking" : "store"},
             {.text = describe(line.state), .tone = tones[size_t(line.state)], .hint = line.reason}});
    }
    return byState[3] + byState[2] + byState[1] + byState[0];
}

class ErasureDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(ErasureDialog)

public:
    ErasureDialog(Navigator& navigator, const QString& request)
        : QDialog(navigator.pane()), m_session(navigator.session()), m_model({tr("Place"), tr("State")}),
          m_request(new QPlainTextEdit(request)), m_messages(new MessageBar),
          m_detail(paragraph({}, Tone::Muted)),
          m_understood(new QCheckBox(tr("I &understand that this cannot be undone"))),
          m_look(button(tr("&Show what would be deleted"), [this] { m_task = look(); })),
          m_erase(primaryButton(tr("&Erase"), [this] { m_task = eraseAll(); })),
          m_save(button(tr("Save &receipt…"), [this] { m_task = saveReceipt(); })),
          m_close(button(tr("Close"), [this] { reject(); }))
    {
        setWindowTitle(tr("Right to erasure"));
        m_request->setAccessibleName(tr("Request"));
        m_request->setPlaceholderText(tr("Paste Roblox's message or webhook body, or give user ids"));
        m_request->setTabChangesFocus(true);
        m_request->setFixedHeight(4 * fontMetrics().lineSpacing());
        auto* table = new TableView(tr("Places"), &m_model, {0, 0});
        table->setFrameShape(QFrame::StyledPanel);
        setLayout(column(
            {row({heading(windowTitle(), 1.15), Stretch(), connectionBadge(m_session.connection())}), m_request,
             row({m_look, Stretch(),
                  button(tr("&Templates…"),
                         [this] { m_templating = editTemplates(this, &m_session.players()); })}),
             m_messages, new WaitLine(m_session.network()), Grow{table}, m_detail, m_understood,
             row({m_save, Stretch(), m_close, m_erase})},
            2 * theme::gap, theme::gap));
        resize(780, 600);
        connect(m_request, &QPlainTextEdit::textChanged, this, &ErasureDialog::forgetPlan);
        // Queued, since looking again may replace the dialog that is saving them.
        connect(
            &m_session.players(), &Players::templatesChanged, this,
            [this] {
                if (!m_isErasing)
                    m_task = look();
            },
            Qt::QueuedConnection);
        connect(m_understood, &QCheckBox::toggled, this, &ErasureDialog::showButtons);
        showButtons();
        if (!request.isEmpty())
            m_task = look();
    }

    /// An erasure that has begun must end with its receipt.
    void reject() override
    {
        if (!m_isErasing)
            QDialog::reject();
    }

private:
    void forgetPlan()
    {
        m_task = {};
        m_receipt.reset();
        m_model.setRows({});
        m_detail->clear();
        m_messages->clear();
        m_understood->setChecked(false);
        showButtons();
    }

    void showButtons()
    {
        const bool canErase =
            m_receipt && !m_receipt->isComplete() && !m_isErasing && m_session.writer().checkWritable();
        m_understood->setEnabled(canErase);
        m_erase->setEnabled(canErase && m_understood->isChecked());
        m_save->setEnabled(m_receipt && m_receipt->time && !m_isErasing);
        for (QWidget* control : std::initializer_list<QWidget*>{m_request, m_look, m_close})
            control->setEnabled(!m_isErasing);
    }

    void show(const ErasureReceipt& receipt)
    {
        m_receipt = receipt;
        m_model.setRows(rowsOf(receipt));
        m_messages->post(receipt.time ? (receipt.isComplete() ? Tone::Good : Tone::Bad) : Tone::Warning,
                         receipt.summary());
        constexpr qsizetype mostShown = 9;
        const QStringList remarks = QStringList{m_otherGames} + receipt.remarks();
        const QString more = remarks.size() > mostShown
                                 ? tr("%1 more are in the saved receipt.").arg(remarks.size() - mostShown)
                                 : QString();
        m_detail->setText((remarks.mid(0, mostShown) << more).join('\n').trimmed());
        showButtons();
    }

    Task<> look()
    {
        forgetPlan();
        m_messages->post(Tone::Accent, tr("Looking…"));
        const auto requests = parseErasureRequests(m_request->toPlainText());
        Result<ErasureScope> scope = requests.map([](const QList<ErasureRequest>&) { return ErasureScope(); });
        if (scope)
            scope = co_await scopeOf(&m_session.network(), *requests);
        Players& players = m_session.players();
        if (!scope) {
            m_messages->post(scope.error());
        } else if (players.saved().isEmpty()) {
            m_messages->post(
                Tone::Warning,
                tr("An erasure does not guess where players' data lives. Check the templates, and save them."));
            m_templating = editTemplates(this, &players);
        } else {
            m_templates = players.saved();
            m_otherGames = scope->remarks().join('\n');
            const ErasureReceipt plan = co_await planErasure(&players, m_templates, scope->users);
            show(plan);
        }
    }

    Task<> eraseAll()
    {
        m_isErasing = true;
        showButtons();
        m_messages->post(Tone::Accent, tr("Erasing…"));
        const auto receipt = co_await erase(&m_session.players(), m_templates, m_receipt->users, QString());
        m_isErasing = false;
        show(receipt.value_or(*m_receipt));
        if (!receipt)
            m_messages->post(receipt.error());
        (m_save->isEnabled() ? m_save : m_close)->setFocus();
    }

    Task<> saveReceipt()
    {
        const QString path = co_await askFileToSave(this, tr("Save receipt"), tr("Text (*.txt)"),
                                                    "erasure-" + idText(m_receipt->users.first()) + ".txt");
        if (const auto saved =
                path.isEmpty() ? Result<>() : writeFile(path, m_receipt->toText().toUtf8() + '\n');
            !saved)
            m_messages->post(saved.error());
    }

    Session& m_session;
    CellsModel m_model;
    QPlainTextEdit* m_request;
    MessageBar* m_messages;
    QLabel* m_detail;
    QCheckBox* m_understood;
    QPushButton* m_look;
    QPushButton* m_erase;
    QPushButton* m_save;
    QPushButton* m_close;
    Templates m_templates;
    QString m_otherGames;
    std::optional<ErasureReceipt> m_receipt;
    bool m_isErasing = false;
    Task<> m_task;
    Task<> m_templating;
};

} // namespace

void offerErasure(Navigator& navigator, const QString& request)
{
    auto* dialog = new ErasureDialog(navigator, request);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace sk
