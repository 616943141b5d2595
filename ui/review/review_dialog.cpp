#include "ui/review/review_dialog.h"

#include "app/json/encoding.h"
#include "app/json/print.h"
#include "ui/review/connection_badge.h"
#include "ui/review/connection_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace sk
{

namespace
{

QString goAheadCaption(Action action)
{
    // In several languages, the bare word for undo is the word for cancel too.
    return action == Action::Undo ? ReviewDialog::tr("Undo the change") : describe(action);
}

} // namespace

ReviewDialog::ReviewDialog(QWidget* parent, Session& session, const Plan& plan,
                           const ContentComparison& comparison)
    : QDialog(parent), m_session(session), m_plan(plan),
      m_hasTicks(plan.change.action == Action::Rollback && plan.replaced().exists()),
      m_compare(new CompareView), m_messages(new MessageBar),
      m_note(lineEdit(tr("Note"), tr("Note for the journal, such as a ticket number (optional)"))),
      m_confirmation(productionTick(session.connection()))
{
    const QString title = tr("%1: %2").arg(describe(plan.change.action), plan.before.address.describe());
    setWindowTitle(title);
    m_compare->display(comparison, m_hasTicks);
    m_compare->table()->setFrameShape(QFrame::StyledPanel);
    m_note->setText(plan.change.note);
    setLayout(column({row({heading(title, 1.15), Stretch(), connectionBadge(session.connection())}),
                      buildWarnings(), Grow{m_compare}, buildTickButtons(), m_messages, buildNumberChoices(),
                      m_note, m_confirmation, buildButtons()},
                     2 * theme::gap, theme::gap));

    m_goAhead.last()->setDefault(true);
    (m_hasTicks ? static_cast<QWidget*>(m_compare->table()) : m_note)->setFocus();
    connect(m_confirmation, &QCheckBox::toggled, this, &ReviewDialog::updateButtons);
    connect(&m_compare->model(), &DiffModel::dataChanged, this, &ReviewDialog::updateButtons);
    updateButtons();
    resize(860, 520);
}

QLayout* ReviewDialog::buildWarnings()
{
    QStringList warnings = m_plan.notices;
    if (m_plan.isBlocked())
        warnings.prepend(tr("The player is online. %1").arg(m_plan.presence.reason()));
    const auto typeChanges =
        std::ranges::count_if(m_compare->model().differences(), &json::Difference::changesType);
    if (typeChanges > 0)
        warnings << tr("%n value(s) will change type, which the game may not expect.", nullptr,
                       int(typeChanges));
    QBoxLayout* lines = column({}, 0, theme::halfGap);
    for (const QString& warning : std::as_const(warnings))
        lines->addWidget(paragraph(warning, Tone::Warning));
    if (m_hasTicks)
        lines->addWidget(paragraph(
            tr("Going back %1. Untick what should stay as it is today.").arg(m_plan.change.edit), Tone::Muted));
    return lines;
}

QLayout* ReviewDialog::buildNumberChoices()
{
    const bool isPlainEdit = m_plan.change.action == Action::Save && m_plan.isBlocked();
    auto possible =
        isPlainEdit ? Delta{m_plan.before.content, m_plan.after}.possibleAdditions() : QList<Addition>();
    possible.removeIf([this](const Addition& one) { // typed as a sum, so there is nothing to ask
        return std::ranges::count(m_plan.change.additions, one.path, &Addition::path) > 0;
    });
    if (possible.isEmpty())
        return column({});
    auto* form = new QFormLayout;
    constexpr qsizetype mostAsked =
        50; // the rest are set, which is refused if the player changes them meanwhile
    for (const Addition& addition : possible.mid(0, mostAsked)) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(addition.path.describe());
        choice->addItem(tr("Add %1 to whatever they have by then").arg(json::preview(addition.amount)));
        choice->addItem(tr("Set to %1, unless they change it first")
                            .arg(json::preview(addition.path.find(readable(m_plan.after).value))));
        form->addRow(label(addition.path.describe()), choice);
        m_numberChoices.append({addition, choice});
    }
    if (possible.size() <= 3)
        return form;
    auto* scroller = new QScrollArea;
    scroller->setWidget(wrap(form));
    scroller->setWidgetResizable(true);
    scroller->setMaximumHeight(150);
    return column({scroller});
}

QLayout* ReviewDialog::buildTickButtons()
{
    if (!m_hasTicks)
        return row({});
    return row({button(tr("Tick &all"), [this] { m_compare->model().tickAll(true); }),
                button(tr("Tick &none"), [this] { m_compare->model().tickAll(false); }),
                button(tr("Always &keep this path"), [this] { keepAlways(); }), Stretch()});
}

QLayout* ReviewDialog::buildButtons()
{
    QBoxLayout* buttons = row({Stretch(), button(tr("Cancel"), [this] { reject(); })});
    const bool canWait = m_plan.isBlocked() && m_plan.change.action != Action::Release;
    if (m_plan.isBlocked()) {
        m_goAhead << button(tr("Write anyway…"), [this] { done(Force); });
        buttons->insertWidget(0, m_goAhead.last());
    }
    if (canWait || !m_plan.isBlocked()) {
        m_goAhead << primaryButton(canWait ? tr("Apply when they leave") : goAheadCaption(m_plan.change.action),
                                   [this, canWait] { done(canWait ? ApplyWhenFree : Apply); });
        buttons->addWidget(m_goAhead.last());
    }
    return buttons;
}

void ReviewDialog::keepAlways()
{
    DiffModel& model = m_compare->model();
    const int selected = m_compare->table()->selectedRow();
    if (selected < 0 || model.differences()[selected].part != Part::Value) {
        m_messages->post(Tone::Accent, tr("Select a change to the value first."));
        return;
    }
    // Positions in an array move, so the whole array is what is remembered.
    const json::Value today = readable(m_plan.replaced().content).value;
    json::Pointer path;
    for (const QString& step : model.differences()[selected].path.steps()) {
        if (json::opened(path.find(today)).is(json::Kind::Array))
            break;
        path = path / step;
    }
    const QString& store = m_plan.before.address.store;
    const auto saved = m_session.writer().reader().rules(store).and_then([&](StoreRules rules) {
        rules.alwaysKeep.append(path);
        return m_session.settings().setRules(m_session.realm(), store, rules);
    });
    if (!saved) {
        m_messages->post(saved.error());
        return;
    }
    for (int row = 0; row < model.size(); ++row) {
        if (model.differences()[row].part == Part::Value && path.contains(model.differences()[row].path))
            model.setData(model.index(row, DiffModel::Path), Qt::Unchecked, Qt::CheckStateRole);
    }
    m_messages->post(
        Tone::Good,
        tr("Rollbacks in this store now keep %1. Store Settings lists such paths.").arg(path.describe()));
}

void ReviewDialog::updateButtons()
{

    const ContentDiff& differences = m_compare->model().differences();
    const bool anyTicked =
        differences.isEmpty() || !std::ranges::all_of(differences, &json::Difference::skipped);
    for (QPushButton* goAhead : std::as_const(m_goAhead))
        goAhead->setEnabled(m_confirmation->isChecked() && anyTicked);
}

std::optional<Content> ReviewDialog::chosenPart() const
{
    const ContentDiff& differences = m_compare->model().differences();
    if (std::ranges::none_of(differences, &json::Difference::skipped))
        return {};
    return patch(m_plan.replaced().content, m_plan.after, differences);
}

QList<Addition> ReviewDialog::additions() const
{
    QList<Addition> chosen = m_plan.change.additions;
    for (const auto& [addition, choice] : m_numberChoices) {
        if (choice->currentIndex() == 0)
            chosen.append(addition);
    }
    return chosen;
}

} // namespace sk
