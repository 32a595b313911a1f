import 'leaflet/dist/leaflet.css'
import { AttributionControl, CircleMarker, MapContainer, TileLayer, Tooltip, ZoomControl } from 'react-leaflet'

export type MapProps = { position: [number, number]; tileUrl: string; name: string }

const ZOOM = 15
const CREDIT = '© <a href="https://www.openstreetmap.org/copyright" class="underline!">OpenStreetMaps bidragsgivare</a>'

export default function SalonMap({ position, tileUrl, name }: MapProps) {
  return (
    <MapContainer
      center={position}
      zoom={ZOOM}
      // Neither the wheel nor a thumb should get caught in the map on the way down the page.
      scrollWheelZoom={false}
      dragging={matchMedia('(pointer: fine)').matches}
      zoomControl={false}
      attributionControl={false}
      className="h-full bg-tint! font-sans!"
    >
      <TileLayer url={tileUrl} attribution={CREDIT} className="saturate-50 sepia-20" />
      <ZoomControl zoomInTitle="Zooma in" zoomOutTitle="Zooma ut" />
      <AttributionControl prefix={false} />
      <CircleMarker center={position} radius={10} className="fill-clay stroke-paper" fillOpacity={1}>
        <Tooltip permanent direction="top" offset={[0, -10]}>
          {name}
        </Tooltip>
      </CircleMarker>
    </MapContainer>
  )
}
