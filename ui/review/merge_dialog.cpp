#include "ui/review/merge_dialog.h"

#include "app/json/print.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QRadioButton>
#include <QScrollArea>

namespace sk
{

namespace
{

enum Side { Theirs, Mine };
constexpr qsizetype mostRows = 200;

QString previewOrNothing(const json::Value& value, qsizetype length)
{
    return value ? json::preview(value, length) : MergeDialog::tr("(nothing)");
}

} // namespace

MergeDialog::MergeDialog(QWidget* parent, const QList<ContentClash>& clashes)
    : QDialog(parent), m_clashCount(clashes.size())
{
    setWindowTitle(tr("Merge"));
    QPushButton* merge = primaryButton(tr("Merge and review"), [this] { accept(); });
    merge->setEnabled(false);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * theme::gap);
    const QStringList headers{tr("Path"), tr("When you opened it"), tr("Stored now"), tr("Yours")};
    for (int i = 0; i < headers.size(); ++i)
        grid->addWidget(label(headers[i], Tone::Muted), 0, i);

    for (int i = 0; i < std::min(clashes.size(), mostRows + 1); ++i) {
        const ContentClash& clash = clashes[i];
        const bool isRest = i == mostRows;
        grid->addWidget(label(isRest ? tr("All %1 others").arg(clashes.size() - i) : clash.where()), i + 1, 0);
        grid->addWidget(label(isRest ? QString() : previewOrNothing(clash.base, 24), Tone::Muted), i + 1, 1);
        m_choices << new QButtonGroup(this);
        for (const Side side : {Theirs, Mine}) {
            const json::Value& value = side == Mine ? clash.mine : clash.theirs;
            auto* option =
                new QRadioButton(isRest ? headers[2 + side] : plainCaption(previewOrNothing(value, 32)));
            option->setAccessibleName(clash.where() + ": " + headers[2 + side]);
            option->setToolTip(plainTip(previewOrNothing(value, 1500)));
            m_choices.last()->addButton(option, side);
            grid->addWidget(option, i + 1, 2 + side);
        }
        connect(m_choices.last(), &QButtonGroup::idToggled, this, [this, merge] {
            merge->setEnabled(std::ranges::all_of(
                m_choices, [](const QButtonGroup* choice) { return choice->checkedButton(); }));
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(wrap(grid));
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    const auto pickAll = [this](Side side) {
        for (const QButtonGroup* choice : std::as_const(m_choices))
            choice->button(side)->setChecked(true);
    };
    setLayout(column(
        {heading(tr("The entry changed while you were editing"), 1.15),
         paragraph(
             tr("Changes to different paths are combined. For these, pick which value stands. Nothing is written yet."),
             Tone::Muted),
         Grow{scroller},
         row({button(tr("All as &stored"), [pickAll] { pickAll(Theirs); }),
              button(tr("All &yours"), [pickAll] { pickAll(Mine); }), Stretch(),
              button(tr("Cancel"), [this] { reject(); }), merge})},
        2 * theme::gap, theme::gap));
    merge->setDefault(true);
    resize(860, 360);
}

QList<bool> MergeDialog::keepMine() const
{
    QList<bool> picks;
    for (qsizetype i = 0; i < m_clashCount; ++i)
        picks << (m_choices[std::min(i, mostRows)]->checkedId() == Mine);
    return picks;
}

} // namespace sk
