import { kernport } from 'kernport/plugin';

export default { mode: 'production', entry: './main.js', plugins: [kernport.webpack()] };
