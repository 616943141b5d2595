#pragma once

#include "app/base/result.h"
#include "ui/widgets/controls.h"

namespace sk
{

/// A button that goes with a message.
struct Offer {
    QString text;
    std::function<void()> take;
};

/// Errors and results, in the pane that they concern.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    MessageBar();

    void post(Tone tone, const QString& text, const QList<Offer>& offers = {});
    /// A cancelled request is no error, and shows nothing.
    void post(const Error& error, const QList<Offer>& offers = {});
    void clear();
    QString text() const { return m_text ? m_text->text() : QString(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void build();

    Tone m_tone = Tone::Plain;
    QLabel* m_text = nullptr;
    QBoxLayout* m_offers = nullptr;
};

} // namespace sk
