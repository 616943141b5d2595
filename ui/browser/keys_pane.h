#pragma once

#include "app/models/keys_model.h"
#include "app/session/session.h"
#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/paged_list.h"

#include <QComboBox>

namespace sk
{

class KeysPane : public QWidget
{
    Q_OBJECT

public:
    KeysPane(Navigator& navigator, Actions& actions);

    void showStore(const QString& store, bool withDeleted);
    /// The store and scope being listed.
    Address place() const;
    ChosenKeys chosenKeys() const;
    QList<Address> loadedKeys(const QString& start) const { return m_model.startingWith(start, 10); }
    const Handlers& handlers() const { return m_handlers; }

signals:
    void previewed(const sk::Address& address);
    void opened(const sk::Address& address);

private:
    std::optional<QString> scope() const;
    void reload();
    void openTypedKey();
    void showProgress();
    void sayEmpty(Placeholder& state);

    KeysModel m_model;
    QString m_store;
    bool m_withDeleted = false;
    QLabel* m_title;
    QComboBox* m_scope;
    QLineEdit* m_prefix;
    PagedList* m_list;
    QLabel* m_progress;
    QTimer m_typing;
    Handlers m_handlers;
};

} // namespace sk
