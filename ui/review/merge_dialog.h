#pragma once

#include "app/editing/content_diff.h"

#include <QDialog>

class QButtonGroup;

namespace sk
{

/// Asks, for each path that both the user and someone else changed, whose value stands.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(QWidget* parent, const QList<ContentClash>& clashes);

    QList<bool> keepMine() const;

private:
    QList<QButtonGroup*> m_choices;
    qsizetype m_clashCount;
};

} // namespace sk
