#pragma once

#include "app/base/clock.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace sk
{

/// Any number of "path, choice, value" rows, for edits and for tests.
class RowList : public QWidget
{
    Q_OBJECT

public:
    struct Row {
        QString path;
        int choice = 0;
        QString value;
    };

    RowList(const QString& addText, QString choiceName, QStringList choices);

    /// Blank ones are left out.
    QList<Row> rows() const;

private:
    struct Fields {
        QLineEdit* path;
        QComboBox* choice;
        QLineEdit* value;
    };

    void addRow();

    QString m_choiceName;
    QStringList m_choices;
    QBoxLayout* m_lines;
    QToolButton* m_add;
    QList<Fields> m_fields;
};

} // namespace sk
