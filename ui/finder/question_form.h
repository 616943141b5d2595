#pragma once

#include "app/search/survey.h"
#include "ui/widgets/row_list.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace sk
{

/// Builds a question about an export: a filter, a ready-made question, or SQL.
class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Filter, Highest, Shared, Largest, Survey, Histogram, Storage, Sql };

    explicit QuestionForm(Clock& clock);

    Kind kind() const { return Kind(m_kind->currentIndex()); }
    void setStores(const QStringList& stores);
    void pose(Kind kind, const QString& store, const QString& path);
    Result<Question> question() const;
    /// What the answer should be read with, if anything.
    QString remark() const;

signals:
    void submitted();

private:
    void showRows();
    Result<Filter> filter() const;
    /// For the kinds that are SQL.
    Result<QString> sqlFor(Kind kind) const;

    Clock& m_clock;
    Kind m_shown = Kind::Filter;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_store;
    QLineEdit* m_path;
    RowList* m_tests;
    QLineEdit* m_contains;
    QLineEdit* m_after;
    QLineEdit* m_before;
    QLineEdit* m_columns;
    QWidget* m_extras;
    QSpinBox* m_users;
    QPlainTextEdit* m_sql;
};

} // namespace sk
