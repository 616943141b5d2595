#include "ui/finder/question_form.h"

#include "app/json/print.h"

#include <QShortcut>

namespace sk
{

QuestionForm::QuestionForm(Clock& clock)
    : m_clock(clock), m_form(new QFormLayout(this)), m_kind(new QComboBox), m_store(new QComboBox),
      m_path(lineEdit(tr("Path of interest"))),
      m_tests(new RowList(tr("Add a test"), tr("Comparison"),
                          {">", "≥", "<", "≤", "=", "≠", tr("contains"), tr("exists"), tr("is missing")})),
      m_contains(lineEdit(tr("Contains"), tr("Contains this text"))),
      m_after(lineEdit(tr("Written after"), tr("Written after"))),
      m_before(lineEdit(tr("Written before"), tr("Written before"))),
      m_columns(lineEdit(tr("Columns"), tr("More paths to show, with commas between them"))),
      m_extras(wrap(row({m_contains, m_after, m_before}))),
      m_users(numberField(tr("Lifetime users"), 0, std::numeric_limits<int>::max(), 0)),
      m_sql(new QPlainTextEdit)
{
    m_kind->setAccessibleName(tr("Question"));
    m_kind->addItems({tr("Entries that match"), tr("The highest values of a path"),
                      tr("Item ids held by more than one player"), tr("The largest entries"),
                      tr("Survey of every path"), tr("Histogram of a path"), tr("Storage report"), tr("SQL")});
    m_store->setAccessibleName(tr("Store"));
    m_store->addItem(tr("In every store"));
    m_sql->setAccessibleName(tr("SQL"));
    m_sql->setFont(theme::monospace());
    m_sql->setTabChangesFocus(true);
    m_sql->setFixedHeight(7 * fontMetrics().lineSpacing());
    m_form->setContentsMargins(theme::gap, theme::gap, theme::gap, 0);
    m_form->setSpacing(theme::gap);
    m_form->addRow(label(tr("Question")), wrap(row({Grow{m_kind}, Grow{m_store}})));
    m_form->addRow(label(tr("Path")), m_path);
    m_form->addRow(label(tr("Where")), m_tests);
    m_form->addRow(label(tr("And")), m_extras);
    m_form->addRow(label(tr("Columns")), m_columns);
    m_form->addRow(label(tr("Lifetime users")), m_users);
    m_form->addRow(label(tr("Query")), m_sql);
    setFocusProxy(m_tests);
    for (const QKeySequence& key :
         {QKeySequence(Qt::Key_Return), QKeySequence(Qt::Key_Enter), QKeySequence("Ctrl+Return")})
        new QShortcut(key, this, this, &QuestionForm::submitted, Qt::WidgetWithChildrenShortcut);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &QuestionForm::showRows);
    showRows();
}

void QuestionForm::setStores(const QStringList& stores)
{
    for (const QString& store : stores)
        m_store->addItem(printable(store), store);
}

void QuestionForm::pose(Kind kind, const QString& store, const QString& path)
{
    m_kind->setCurrentIndex(int(kind));
    m_store->setCurrentIndex(std::max(0, m_store->findData(store)));
    m_path->setText(path);
}

void QuestionForm::showRows()
{
    using enum Kind;
    const Kind before = std::exchange(m_shown, kind());
    if (kind() == Sql && !m_sql->document()->isModified()) // what was built is the place to start from
        m_sql->setPlainText(sqlFor(before).value_or(queries::matching({})));
    const bool filters = kind() < Storage;
    m_store->setVisible(filters);
    m_path->setPlaceholderText(kind() == Shared ? "/Data/Pets/*/Id" : "/Data/Coins");
    m_form->setRowVisible(m_path, kind() == Highest || kind() == Shared || kind() == Histogram);
    m_form->setRowVisible(m_tests, filters);
    m_form->setRowVisible(m_extras, filters);
    m_form->setRowVisible(m_columns, kind() == Filter || kind() == Highest || kind() == Largest);
    m_form->setRowVisible(m_users, kind() == Storage);
    m_form->setRowVisible(m_sql, kind() == Sql);
}

Result<Filter> QuestionForm::filter() const
{
    Filter filter{m_store->currentData().toString()};
    QList<RowList::Row> rows = m_tests->rows();
    if (!m_contains->text().isEmpty())
        rows.append(
            {{}, int(ValueTest::Comparison::Contains), toText(toView(json::quote(m_contains->text())))});
    for (const RowList::Row& typed : std::as_const(rows)) {
        const auto whole = ValueTest::parse(typed.path); // as the command line takes it
        // Text with a sign in it, and no value beside it, was meant as a whole test.
        static const QRegularExpression sign("[<>=(]");
        const auto test =
            typed.value.isEmpty() && (whole || typed.path.contains(sign))
                ? whole
                : ValueTest::make(typed.path.trimmed(), ValueTest::Comparison(typed.choice), typed.value);
        if (!test)
            return fail(test);
        filter.tests << *test;
    }
    for (const auto& [field, bound] :
         {std::pair(m_after, &filter.writtenAfter), {m_before, &filter.writtenBefore}}) {
        if (field->text().trimmed().isEmpty())
            continue;
        const auto time = parseTime(field->text(), m_clock.now());
        if (!time)
            return fail(time);
        *bound = *time;
    }
    return json::Path::parseList(m_form->isRowVisible(m_columns) || kind() == Kind::Sql ? m_columns->text()
                                                                                        : QString())
        .map([&](const QList<json::Path>& columns) {
            filter.columns = columns;
            return filter;
        });
}

Result<QString> QuestionForm::sqlFor(Kind kind) const
{
    constexpr qint64 mostRanked = 1000;
    if (kind == Kind::Sql || kind == Kind::Storage)
        return kind == Kind::Sql ? m_sql->toPlainText() : storageQuery(m_users->value());
    return filter().and_then([&](const Filter& built) -> Result<QString> {
        if (kind != Kind::Highest && kind != Kind::Shared)
            return kind == Kind::Largest ? queries::largest(built, mostRanked) : queries::matching(built);
        return json::Path::parse(m_path->text().trimmed()).map([&](const json::Path& path) {
            return kind == Kind::Highest ? queries::highest(built, path, mostRanked)
                                         : queries::shared(built, path);
        });
    });
}

Result<Question> QuestionForm::question() const
{
    if (kind() == Kind::Sql || kind() == Kind::Storage)
        return sqlFor(kind()).map(sqlQuestion);

    const bool takesPath = m_form->isRowVisible(m_path);
    const auto path = json::Path::parse(takesPath ? m_path->text().trimmed() : QString());
    const auto built = filter();
    if (!path || !built)
        return path ? fail(built) : fail(path);

    Result<Question> asked = kind() == Kind::Survey ? survey(*built) : histogram(*built, *path);
    if (kind() != Kind::Survey && kind() != Kind::Histogram)
        asked = sqlFor(kind()).map(sqlQuestion);
    return asked.map([&](const Question& plain) {
        return checked(*built, takesPath ? QList{*path} : QList<json::Path>(), plain);
    });
}

QString QuestionForm::remark() const
{
    switch (kind()) {
    case Kind::Storage: return describeStorageAllowance(m_users->value());
    case Kind::Survey: return tr("Open a row for its histogram.");
    case Kind::Highest:
    case Kind::Largest: return tr("Only the first 1,000 are listed.");
    default: return {};
    }
}

} // namespace sk
