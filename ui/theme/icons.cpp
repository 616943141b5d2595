#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sk::theme
{

namespace
{

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString path, Tone tone) : m_path(std::move(path)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path, m_tone); }

    /// For the window manager, which would otherwise get four sizes.
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{64, 64}}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString tint = (mode == QIcon::Disabled ? colours().faint : colour(m_tone)).name();
        const QString key = m_path + tint + QString::number(size.width());
        QPixmap image;
        if (QPixmapCache::find(key, &image))
            return image;
        image = QPixmap(size);
        image.fill(Qt::transparent);
        if (QFile file(m_path); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&image);
            QSvgRenderer(file.readAll().replace("currentColor", tint.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, image);
        return image;
    }

private:
    QString m_path;
    Tone m_tone;
};

} // namespace

QIcon icon(const char* name, Tone tone)
{
    return name ? QIcon(new TintedIcon(QString(":/icons/") + name + ".svg", tone)) : QIcon();
}

QIcon logo()
{
    return QIcon(new TintedIcon(":/storekeeper.svg", Tone::Plain));
}

QIcon swatch(const QColor& colour)
{
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(8, 8, 48, 48, 14, 14);
    return image;
}

} // namespace sk::theme
