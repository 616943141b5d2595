#pragma once

#include "ui/review/navigator.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_field.h"

#include <QComboBox>

namespace sk
{

/// The rows of a job's dialog that say which entries it is for.
class KeyChooser : public QObject
{
    Q_OBJECT

public:
    struct Choice {
        JobSpec spec;
        QList<Address> keys;
        QStringList remarks;
    };

    KeyChooser(FormDialog& dialog, Session& session, ChosenKeys chosen, bool forExport);

    /// The spec with its entries filled in. A key file is read here.
    Task<Result<Choice>> choose(JobSpec spec);

private:
    enum class Which { Given, Store, Prefix, KeyFile, Leaderboard, Everything };

    Which which() const { return Which(m_which->currentData().toInt()); }
    void showRows();

    FormDialog& m_dialog;
    Session& m_session;
    ChosenKeys m_chosen;
    bool m_forExport;
    QComboBox* m_which;
    QLineEdit* m_store;
    QLineEdit* m_scope;
    QLineEdit* m_prefix;
    FileField* m_file;
    QLineEdit* m_column;
};

} // namespace sk
