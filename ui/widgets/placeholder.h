#pragma once

#include "app/models/table_model.h"
#include "ui/widgets/message_bar.h"

#include <QTimer>

namespace sk
{

/// Covers a pane with a worded state: loading, empty, no match, no permission or failed.
class Placeholder : public QWidget
{
    Q_OBJECT

public:
    /// Over a view's empty viewport it is clear; over anything else it is opaque.
    explicit Placeholder(QWidget* covered);

    void say(const QString& title, const QString& detail = {}, const QList<Offer>& offers = {});
    /// Stays blank for half a second, so that a quick answer does not flicker.
    void sayLoading();
    void sayFailed(const Error& error, const std::function<void()>& retry);
    QString title() const { return isHidden() ? QString() : m_title->text(); }

    /// Shows a paged model's state while it has no rows. `sayEmpty` words the state of having none at all.
    void follow(PagedModel* model, const std::function<void()>& sayEmpty);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_detail;
    QBoxLayout* m_offers;
    QTimer m_patience;
};

} // namespace sk
