#include "ui/finder/search_page.h"

#include "app/search/queries.h"
#include "ui/theme/icons.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>

namespace sk
{

SearchPage::SearchPage(Navigator& navigator, const QString& path)
    : m_navigator(navigator), m_path(path), m_form(new QuestionForm(navigator.session().clock())),
      m_messages(new MessageBar), m_table(new TableView(tr("Results"), &m_results, {})),
      m_state(new Placeholder(m_table->viewport())), m_count(label({}, Tone::Muted)),
      m_cancel(button(tr("&Cancel"), [this] { m_results.cancel(); })), m_sort(button(tr("S&ort"))),
      m_change(button(tr("Chan&ge these…"), [this] { m_navigator.offerBulkChange(chosenKeys()); }))
{
    setWindowTitle(QFileInfo(path).fileName());
    setWindowIcon(theme::icon("search"));
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_sort->setMenu(new QMenu(m_sort));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = m_table->horizontalHeader();
    header->show();

    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    setLayout(column(
        {m_form,
         strip({primaryButton(tr("Search"), [this] { search(); }), m_cancel, Grow{m_count}, m_sort, m_change},
               Rule::Below),
         m_messages, Grow{m_table}}));
    setFocusProxy(m_form);
    m_handlers = {{Command::BulkChange, {[this] {
                       m_navigator.offerBulkChange(m_change->isEnabled() ? chosenKeys()
                                                                         : m_navigator.chosenKeys());
                   }}},
                  {Command::Find, {[this] { m_form->setFocus(); }}}};

    connect(m_form, &QuestionForm::submitted, this, &SearchPage::search);
    connect(header, &QHeaderView::sortIndicatorChanged, &m_results, &ResultsModel::sort);
    connect(&m_results, &ResultsModel::stateChanged, this, &SearchPage::showState);
    connect(&m_results, &ResultsModel::modelReset, this, &SearchPage::showColumns);
    connect(&m_results, &ResultsModel::rowsInserted, this,
            [this](const QModelIndex&, int first) { first == 0 ? showColumns() : void(); });
    connect(&m_stores, &ResultsModel::stateChanged, this, &SearchPage::takeStores);
    connect(m_table, &TableView::activated, this, [this](const QModelIndex& index) { openRow(index.row()); });
    m_stores.ask(
        path,
        sqlQuestion("SELECT store, min(kind = 'ordered') AS ordered FROM entries GROUP BY store LIMIT 1000"));
    showState();
}

void SearchPage::takeStores()
{
    if (m_stores.state() == ResultsModel::State::Searching)
        return;
    m_stores.disconnect(this);
    if (m_stores.state() == ResultsModel::State::Failed)
        m_messages->post(m_stores.error());
    QStringList names;
    for (int row = 0; row < m_stores.size(); ++row) {
        names << m_stores.text(row, "store");
        if (m_stores.text(row, "ordered") == "1")
            m_orderedStores.insert(names.last());
    }
    m_form->setStores(names);
}

void SearchPage::search()
{
    const auto question = m_form->question();
    if (!question) {
        m_messages->post(question.error());
        return;
    }
    m_messages->clear();
    m_remark = m_form->remark();
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    m_results.ask(m_path, *question);
}

void SearchPage::showColumns()
{
    QHeaderView* header = m_table->horizontalHeader();
    header->setResizeContentsPrecision(50);
    m_sort->menu()->clear();
    for (int i = 0; i < m_results.columnCount(); ++i) {
        const int needed = std::max(static_cast<QAbstractItemView*>(m_table)->sizeHintForColumn(i),
                                    header->sectionSizeHint(i));
        header->resizeSection(i, std::min(needed + theme::gap, width() / 2));
        m_sort->menu()->addAction(
            plainCaption(m_results.headerData(i, Qt::Horizontal, Qt::DisplayRole).toString()), header,
            [header, i] {
                const bool turns =
                    header->sortIndicatorSection() == i && header->sortIndicatorOrder() == Qt::DescendingOrder;
                header->setSortIndicator(i, turns ? Qt::AscendingOrder : Qt::DescendingOrder);
            },
            Qt::QueuedConnection);
    }
}

void SearchPage::showState()
{
    using enum ResultsModel::State;
    const ResultsModel::State state = m_results.state();
    const QString rows = tr("%Ln row(s)", nullptr, m_results.size());
    m_cancel->setVisible(state == Searching);
    m_sort->setEnabled(state != Searching && m_results.size() > 0);
    m_table->horizontalHeader()->setSectionsClickable(m_sort->isEnabled());
    m_change->setEnabled(state == Done && m_results.size() > 0 && m_results.namesEntries());
    m_count->setText(state == Idle ? QString()
                                   : (state == Done ? rows + "   " + m_remark : tr("%1 so far").arg(rows)));
    m_count->setToolTip(plainTip(m_remark));
    if (state == Done && !m_results.remark().isEmpty())
        m_messages->post(Tone::Warning, m_results.remark());
    if (state == Failed)
        m_messages->post(m_results.error());
    else if (state == Cancelled)
        m_messages->post(Tone::Warning, tr("The search was cancelled, so this is not all of the answer."));
    else if (state == Full)
        m_messages->post(Tone::Warning,
                         tr("The answer is too large to show whole. Narrow it, or use the command line."));

    if (m_results.size() > 0 || state == Failed || state == Cancelled)
        m_state->hide();
    else if (state == Idle)
        m_state->say(tr("Ask about this export"),
                     tr("A survey lists the paths. In a path, * stands for any item."),
                     {{tr("Survey it"), [this] {
                           m_form->pose(QuestionForm::Kind::Survey, {}, {});
                           search();
                       }}});
    else if (state == Searching)
        m_state->say(tr("Searching…"));
    else
        m_state->say(tr("No match"), describeHowPathsMatch());
}

void SearchPage::openRow(int row)
{
    if (m_results.namesEntries()) {
        m_navigator.open(addressAt(row));
    } else if (!m_results.text(row, "min").isEmpty()) {
        m_form->pose(QuestionForm::Kind::Histogram, m_results.text(row, "store"), m_results.text(row, "path"));
        search();
    }
}

Address SearchPage::addressAt(int row) const
{
    Address address = m_results.address(row);
    if (m_orderedStores.contains(address.store))
        address.kind = StoreKind::Ordered;
    return address;
}

ChosenKeys SearchPage::chosenKeys() const
{
    QList<int> rows = m_table->selectedRows();
    if (rows.size() < 2) {
        rows.resize(m_results.size());
        std::iota(rows.begin(), rows.end(), 0);
    }
    ChosenKeys chosen{.isSearchResult = true};
    QSet<Address> seen;
    for (const int row : std::as_const(rows)) {
        if (const Address address = addressAt(row); !address.key.isEmpty() && !seen.contains(address))
            chosen.keys << *seen.insert(address);
    }
    chosen.listed.store = chosen.keys.value(0).store;
    return chosen;
}

} // namespace sk
