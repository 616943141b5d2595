#include "ui/traffic/budget_dialog.h"

#include "app/session/limits_report.h"

#include <QGridLayout>
#include <QPainter>

namespace sk
{

namespace
{

/// Use of one budget over the last minutes, with the allowance as its ceiling.
class Sparkline : public QWidget
{
public:
    Sparkline(const TrafficMonitor& monitor, qsizetype budget) : m_monitor(monitor), m_budget(budget)
    {
        setFixedSize(180, 22);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme::colours().hover);
        const QList<double>& fullness = m_monitor.history(m_budget);
        const qreal step = qreal(width()) / TrafficMonitor::historyLength;
        for (qsizetype i = 0; i < fullness.size(); ++i) {
            const qreal tall = fullness[i] > 0 ? std::clamp(fullness[i] * height(), 1.0, qreal(height())) : 0;
            painter.fillRect(QRectF(width() - qreal(fullness.size() - i) * step, height() - tall, step, tall),
                             theme::colours().accent);
        }
    }

private:
    const TrafficMonitor& m_monitor;
    qsizetype m_budget;
};

} // namespace

BudgetDialog::BudgetDialog(QWidget* parent, Session& session, const TrafficMonitor& monitor)
    : QDialog(parent), m_session(session), m_monitor(monitor), m_quota(paragraph({}, Tone::Muted)),
      m_others(paragraph({}, Tone::Warning)), m_messages(new MessageBar)
{
    setWindowTitle(tr("Budget"));
    setLayout(column(
        {heading(tr("Request budget"), 1.15),
         paragraph(
             tr("Open Cloud spends the same budget as the live game. These figures count the requests of every Storekeeper "
                "program on this machine. They cannot show what the game itself is using, so leave it room."),
             Tone::Muted),
         buildTable(), buildControls(), m_others, m_messages, heading(tr("The API key owner's quota")), m_quota,
         row({Stretch(), button(tr("Close"), [this] { close(); })})},
        2 * theme::gap, theme::gap + theme::halfGap));
    connect(&monitor, &TrafficMonitor::updated, this, &BudgetDialog::showFigures);
    showFigures();
}

QLayout* BudgetDialog::buildTable()
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * theme::gap);
    grid->setVerticalSpacing(theme::halfGap);
    const QStringList headers{tr("Class"), tr("(base + rate × players) × share"), tr("Last minute"),
                              tr("Last 3 minutes")};
    for (int i = 0; i < headers.size(); ++i)
        grid->addWidget(label(headers[i], Tone::Muted), 0, i);
    for (const Budget budget : allBudgets()) {
        m_rows.append({label(), label(), new Sparkline(m_monitor, m_rows.size())});
        int cell = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{label(budget.describe()), m_rows.last().sum,
                                                             m_rows.last().used, m_rows.last().chart})
            grid->addWidget(part, int(m_rows.size()), cell++);
    }
    grid->setColumnMinimumWidth(2, 190);
    return grid;
}

QLayout* BudgetDialog::buildControls()
{
    const BudgetSettings& settings = m_session.network().budgetSettings();
    auto* grid = new QGridLayout;
    const auto add = [this, grid](const QString& name, int min, qint64 max, qint64 value,
                                  const QString& lowest) {
        QSpinBox* box = numberField(name, min, int(max), int(value));
        box->setSpecialValueText(lowest);
        box->setKeyboardTracking(false);
        const int place = grid->count() / 2;
        grid->addWidget(label(name, Tone::Muted), 0, place);
        grid->addWidget(box, 1, place);
        connect(box, &QSpinBox::valueChanged, this, &BudgetDialog::applyControls);
        return box;
    };
    m_share = add(tr("Our share"), 1, 100, settings.sharePercent, {});
    m_share->setSuffix("%");
    m_players = add(tr("Players online"), -1, BudgetSettings::maxPlayers, settings.players.value_or(-1),
                    tr("Looked up"));
    for (const RequestClass requestClass : requestClasses)
        m_caps[requestClass] = add(tr("%1 cap").arg(Budget{.requestClass = requestClass}.describe()), 0,
                                   1'000'000'000, settings.caps.value(requestClass), tr("None"));
    return grid;
}

void BudgetDialog::applyControls()
{
    BudgetSettings settings{m_share->value()};
    if (m_players->value() >= 0)
        settings.players = m_players->value();
    for (const auto& [requestClass, box] : m_caps.asKeyValueRange()) {
        if (box->value() > 0)
            settings.caps[requestClass] = box->value();
    }
    if (const auto applied = m_session.setBudget(settings); !applied)
        m_messages->post(applied.error());
}

void BudgetDialog::showFigures()
{
    const QList<BudgetUsage>& all = m_monitor.usage();
    for (qsizetype i = 0; i < all.size(); ++i) {
        const BudgetUsage& usage = all[i];
        m_rows[i].sum->setText(arithmetic(usage.allowance));
        const QString used = describeCount(usage.used);
        m_rows[i].used->setText(
            usage.loweredRate ? tr("%1, slowed to %2 a minute").arg(used, describeCount(*usage.loweredRate))
                              : used);
        setTone(m_rows[i].used, usage.loweredRate ? Tone::Warning : Tone::Plain);
        m_rows[i].chart->update();
    }
    const int share = all.isEmpty() ? m_share->value() : all.first().allowance.sharePercent;
    m_others->setVisible(share < m_share->value());
    m_others->setText(tr("Another running program asks for %1%, and the lowest share holds.").arg(share));
    const QStringList quotas = m_monitor.ownerQuotas();
    m_quota->setText(quotas.isEmpty() ? tr("No reply has stated it yet.") : quotas.join('\n'));
}

} // namespace sk
