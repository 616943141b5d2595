#pragma once

#include "app/core/address.h"
#include "app/models/table_model.h"
#include "app/search/question.h"

#include <QMutex>
#include <QThread>
#include <QTimer>

namespace sk
{

/// The answer to a question about an export. It is worked out on another thread, and shown as it is found.
class ResultsModel : public TableModel
{
    Q_OBJECT

public:
    static constexpr qsizetype mostRows = 1'000'000;
    static constexpr qsizetype mostBytes = qsizetype(512) * 1024 * 1024;
    enum class State { Idle, Searching, Done, Cancelled, Full, Failed };

    ResultsModel();
    ~ResultsModel() override;

    void ask(const QString& path, const Question& question);
    void cancel();
    State state() const { return m_state; }
    /// What the question had to say besides its rows.
    const QString& remark() const { return m_remark; }
    const Error& error() const { return m_error; }

    /// Empty if there is no such column.
    QString text(int row, const QString& column) const;
    bool namesEntries() const { return m_columns.contains("store") && m_columns.contains("key"); }
    Address address(int row) const;

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void stateChanged();

private:
    /// What the other thread has found and this one has not taken yet.
    struct Inbox {
        std::optional<QStringList> columns;
        QList<ResultRow> rows;
        std::optional<Result<>> ending;
        QString remark;
        bool isFull = false;
    };

    void search(const QString& path, const Question& question);
    void collect();

    QStringList m_columns;
    QList<ResultRow> m_rows;
    State m_state = State::Idle;
    Error m_error;
    QString m_remark;
    QMutex m_lock;
    Inbox m_inbox;
    std::atomic<bool> m_stop = false;
    std::unique_ptr<QThread> m_thread;
    QTimer m_collecting;
};

} // namespace sk
