#include "app/models/results_model.h"

namespace sk
{

namespace
{

std::optional<double> numberIn(const sql::Datum& datum)
{
    if (const auto* integer = std::get_if<qint64>(&datum))
        return double(*integer);
    const auto* real = std::get_if<double>(&datum);
    return real ? std::optional(*real) : std::nullopt;
}

/// As in SQL: nothing, then numbers, then text.
bool sortsBefore(const sql::Datum& left, const sql::Datum& right)
{
    if (left.index() != right.index() && numberIn(left) && numberIn(right))
        return numberIn(left) < numberIn(right);
    return left < right;
}

} // namespace

ResultsModel::ResultsModel() : TableModel({})
{
    m_collecting.setInterval(25ms);
    m_collecting.callOnTimeout(this, &ResultsModel::collect);
}

ResultsModel::~ResultsModel()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void ResultsModel::ask(const QString& path, const Question& question)
{
    cancel();
    if (m_thread)
        m_thread->wait();
    m_inbox = {};
    m_stop = false;
    replace(m_rows, {});
    m_state = State::Searching;
    m_thread.reset(QThread::create([=, this] { search(path, question); }));
    connect(m_thread.get(), &QThread::finished, this, &ResultsModel::collect);
    m_thread->start();
    m_collecting.start();
    emit stateChanged();
}

void ResultsModel::cancel()
{
    m_stop = true;
}

void ResultsModel::search(const QString& path, const Question& question)
{
    qsizetype rows = 0;
    qsizetype bytes = 0;
    const auto takeColumns = [this](const QStringList& names) {
        const QMutexLocker locked(&m_lock);
        m_inbox.columns = names;
    };
    const auto takeRow = [&](ResultRow row) {
        for (const sql::Datum& datum : row)
            bytes += qsizetype(sizeof datum) +
                     (std::holds_alternative<QByteArray>(datum) ? std::get<QByteArray>(datum).size() : 0);
        const QMutexLocker locked(&m_lock);
        m_inbox.isFull = ++rows > mostRows || bytes > mostBytes;
        if (m_inbox.isFull)
            throw sql::Failure();
        m_inbox.rows.append(std::move(row));
        if (rows == 1)
            QMetaObject::invokeMethod(this, &ResultsModel::collect, Qt::QueuedConnection);
    };
    QString remark;
    const Result<> ending = askExport(
        path, question, {takeColumns, takeRow, [&remark](const QString& said) { remark = said; }}, &m_stop);
    const QMutexLocker locked(&m_lock);
    m_inbox.remark = remark;
    m_inbox.ending = ending;
}

void ResultsModel::collect()
{
    QMutexLocker locked(&m_lock);
    const Inbox news = std::exchange(m_inbox, {.isFull = m_inbox.isFull});
    locked.unlock();
    if (news.columns) {
        beginResetModel();
        m_columns = *news.columns;
        setHeaders(m_columns);
        endResetModel();
    }
    append(m_rows, news.rows);
    if (news.ending) {
        m_collecting.stop();
        m_remark = news.remark;
        m_error = *news.ending ? Error() : news.ending->error();
        m_state = *news.ending
                      ? State::Done
                      : (news.isFull ? State::Full
                                     : (m_error.fault == Fault::Cancelled ? State::Cancelled : State::Failed));
    }
    emit stateChanged();
}

QString ResultsModel::text(int row, const QString& column) const
{
    const qsizetype position = m_columns.indexOf(column);
    return position < 0 ? QString() : plainText(m_rows[row][position]);
}

Address ResultsModel::address(int row) const
{
    const QString scope = text(row, "scope");
    return {text(row, "store"), scope.isEmpty() ? defaultScope : scope, text(row, "key"),
            text(row, "kind") == "ordered" ? StoreKind::Ordered : StoreKind::Standard};
}

Cell ResultsModel::cell(int row, int column) const
{
    constexpr qsizetype longestShown = 400;
    const sql::Datum& datum = m_rows[row][column];
    if (const auto* integer = std::get_if<qint64>(&datum))
        return {describeCount(*integer), Tone::Number, true};
    if (const auto time = m_columns[column] == "time" ? fromRfc3339(plainText(datum)) : std::nullopt)
        return {.text = localTime(*time), .tip = exactTime(*time)};
    if (const auto* bytes = std::get_if<QByteArray>(&datum))
        return {printable(toText(toView(*bytes).substr(0, longestShown))),
                m_columns[column] == "histogram" ? Tone::Accent : Tone::Plain, true};
    return {plainText(datum), Tone::Number, true};
}

void ResultsModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= m_columns.size())
        return;
    QList<ResultRow> rows = std::move(m_rows);
    std::ranges::sort(rows, [=](const ResultRow& left, const ResultRow& right) {
        return order == Qt::AscendingOrder ? sortsBefore(left[column], right[column])
                                           : sortsBefore(right[column], left[column]);
    });
    replace(m_rows, std::move(rows));
}

} // namespace sk
